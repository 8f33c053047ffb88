// While bombs remain, a wall may still go. A proof of a loss must hold even if every wall goes that might.

#pragma once

#include "planner/delivery/search/problem.h"

namespace sokoscope::planner {

/// Every cell that is floor or that the live bombs might still make floor. It errs only by including too
/// many.
Bitboard widestFloor(const Problem& problem, const Position& position);

/// The walls of a board that lie on its widest floor. Its labels need not balance.
Bitboard wallsThatMightGo(Board board);

/// The inner walls that a lone bomb can be pushed into over `floor`, by a car that can be anywhere in
/// `region`.
Bitboard wallsHit(const Bitboard& floor, const Bitboard& walls, const Bitboard& region, Cell bomb);

/// Whether some bomb can no longer be pushed into the wall that the constraints give it.
bool missesWantedWall(const Problem& problem, const Position& position, const Bitboard& widest);

} // namespace sokoscope::planner
