// What the deadlock rules judge. Taking objects or walls off the board never makes a plan illegal, so a loss
// on this easier board is a loss on the real one.

#pragma once

#include "planner/delivery/deadlocks/widest_floor.h"
#include "planner/delivery/search/side_links.h"

namespace sokoscope::planner {

/// A position with each box alone on the board, and every wall gone that might go.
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
