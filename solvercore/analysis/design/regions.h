#pragma once

#include "rules/bitboard.h"

#include <vector>

namespace sokoscope {

/// The cells of `floor` that are joined to `start`. `floor` must lie inside the border.
Bitboard regionOf(Cell start, const Bitboard& floor);

/// The separate parts of `floor`, in reading order.
std::vector<Bitboard> regionsOf(Bitboard floor);

} // namespace sokoscope
