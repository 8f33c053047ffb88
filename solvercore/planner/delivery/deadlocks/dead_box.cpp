// Other objects can only be in a box's way, so a box that reaches no exit alone reaches none among them.

#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

std::optional<Reason> findDeadBox(const BestCase& bestCase) {
    const Position& position = bestCase.position;
    for (int slot = 0; slot < bestCase.problem.slotCount(); ++slot)
        if (position.boxes[slot] != nowhere && bestCase.exitsOf[slot] == 0)
            return reasonAbout(bestCase, ReasonCode::DeadBox, slotBit(slot),
                               bestCase.problem.groupOf(slot) & position.exits);
    return std::nullopt;
}

} // namespace sokoscope::planner
