#pragma once

#include "rules/bitboard.h"

#include <span>
#include <vector>

namespace sokoscope {

/// In cells. A wider car would not fit the grid path itself.
inline constexpr double maxCarWidth = 1.0;

/// Whether a car so wide, driving straight between the two centres, keeps within the free cells.
bool clearsStraightDrive(Cell from, Cell to, const Bitboard& freeCells, double carWidth);

/// Of every cell of a drive, the fewest that straight clear lines can join; of those, the shortest.
/// They are given by their places in `drive`, without the first and with the last.
std::vector<int> straightenedCorners(std::span<const Cell> drive, const Bitboard& freeCells, double carWidth);

} // namespace sokoscope
