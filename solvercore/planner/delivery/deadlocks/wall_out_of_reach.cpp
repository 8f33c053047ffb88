#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

// A dead box, on a map with bombs, that one more blast would save: at a wall that no bomb can get to.
std::optional<Reason> findWallOutOfReach(const Outlook& outlook) {
    const Problem& problem = outlook.problem;
    const Position& position = outlook.position;
    for (int slot = 0; slot < problem.slotCount() && position.liveBombs > 0; ++slot) {
        if (position.boxes[slot] == nowhere || outlook.exitsOf[slot] != 0)
            continue;
        Position alone = position;
        alone.boxes = {};
        alone.boxes[slot] = position.boxes[slot];
        Bitboard needed;
        for (const Cell wall : problem.interior() - outlook.floor)
            if (Outlook(problem, alone, outlook.floor | clearedByBlast(wall, problem.interior()))
                    .exitsOf[slot] != 0)
                needed.set(wall);
        if (needed.any())
            return reasonAbout(outlook, ReasonCode::WallOutOfReach, slotBit(slot), 0, needed);
    }
    return std::nullopt;
}

} // namespace sokoscope::planner
