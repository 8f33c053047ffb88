#pragma once

#include "rules/bitboard.h"

#include <span>
#include <vector>

namespace sokoscope {

/// Of every cell of a drive, the fewest that straight clear lines can join; of those, the shortest.
/// They are given by their places in `drive`, without the first and with the last.
std::vector<int> straightenedCorners(std::span<const Cell> drive, const Bitboard& freeCells);

} // namespace sokoscope
