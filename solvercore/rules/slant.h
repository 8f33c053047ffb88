#pragma once

#include "rules/bitboard.h"

namespace sokoscope {

/// The cells whose inside the car's square, one cell wide, touches on the straight line between two centres.
/// A slanted leg is clear if all of them are free.
Bitboard sweptCells(Cell from, Cell to);

} // namespace sokoscope
