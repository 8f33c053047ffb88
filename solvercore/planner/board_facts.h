// What is known of a position without a search, for overlays and map checks. Labels must be recovered first.

#pragma once

#include "rules/board.h"

namespace sokoscope {

/// The inner walls that the bomb can be pushed into as the walls stand, were the other objects out of its
/// way.
Bitboard wallsInReach(const Board& board, int bomb);

/// Every wall that some chain of blasts might remove. It errs only by including too many.
Bitboard removableWalls(const Board& board);

/// Floor cells from which the box can reach no exit of its label, whatever the bombs do.
Bitboard deadCells(const Board& board, int box);

/// For each cell, the fewest turns from the first push to delivery, were the box alone there with the walls
/// as they stand. Empty where it would need a blast, or is dead.
std::array<std::optional<std::uint8_t>, cellCount> loneBoxTurns(const Board& board, int box);

} // namespace sokoscope
