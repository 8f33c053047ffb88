#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

// Other objects can only be in a box's way, so a box that reaches no exit alone reaches none among them.
std::optional<Reason> findDeadBox(const Outlook& outlook) {
    const Position& position = outlook.position;
    for (int slot = 0; slot < outlook.problem.slotCount(); ++slot)
        if (position.boxes[slot] != nowhere && outlook.exitsOf[slot] == 0)
            return reasonAbout(outlook, ReasonCode::DeadBox, slotBit(slot),
                               outlook.problem.groupOf(slot) & position.exits);
    return std::nullopt;
}

} // namespace sokoscope::planner
