// There are as many exits as boxes, so every exit must be filled.

#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

std::optional<Reason> findDeadExit(const BestCase& bestCase) {
    unsigned unfilled = bestCase.position.exits;
    for (const SlotMask exits : bestCase.exitsOf)
        unfilled &= ~exits;
    if (unfilled == 0)
        return std::nullopt;
    return reasonAbout(bestCase, ReasonCode::DeadExit, 0, slotBit(std::countr_zero(unfilled)));
}

} // namespace sokoscope::planner
