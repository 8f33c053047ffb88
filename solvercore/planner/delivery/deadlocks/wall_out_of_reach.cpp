// A dead box, on a map with bombs, that one more blast would save: at a wall that no bomb can get to.

#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

std::optional<Reason> findWallOutOfReach(const BestCase& bestCase) {
    const Problem& problem = bestCase.problem;
    const Position& position = bestCase.position;
    for (int slot = 0; slot < problem.slotCount() && position.liveBombs > 0; ++slot) {
        if (position.boxes[slot] == nowhere || bestCase.exitsOf[slot] != 0)
            continue;
        Position alone = position;
        alone.boxes = {};
        alone.boxes[slot] = position.boxes[slot];
        Bitboard needed;
        for (const Cell wall : problem.interior() - bestCase.floor)
            if (BestCase(problem, alone, bestCase.floor | clearedByBlast(wall, problem.interior()))
                    .exitsOf[slot] != 0)
                needed.set(wall);
        if (needed.any())
            return reasonAbout(bestCase, ReasonCode::WallOutOfReach, slotBit(slot), 0, needed);
    }
    return std::nullopt;
}

} // namespace sokoscope::planner
