#pragma once

#include "planner/delivery/search/problem.h"
#include "planner/delivery/search/side_links.h"

namespace sokoscope::planner {

/// Every cell that is floor or that the live bombs might still make floor. It errs only by including too
/// many.
Bitboard widestFloor(const Problem& problem, const Position& position);

/// The inner walls that a lone bomb can be pushed into over `floor`, by a car that can be anywhere in
/// `region`.
Bitboard wallsHit(const Bitboard& floor, const Bitboard& walls, const Bitboard& region, Cell bomb);

/// A position at its most hopeful: each box alone on the board, and every wall gone that might go.
/// What cannot be done even here cannot be done at all, so rules built on it are sound while bombs remain.
struct BestCase {
    BestCase(const Problem& problem, const Position& position)
        : BestCase(problem, position, widestFloor(problem, position)) {}

    BestCase(const Problem& problem, const Position& position, const Bitboard& floor);

    const Problem& problem;
    Position position;
    Bitboard floor;
    Bitboard region;                          ///< Where the car might get.
    std::array<SlotMask, maxBoxes> exitsOf{}; ///< For each box, the exits that it might be delivered to.
};

} // namespace sokoscope::planner
