#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

// There are as many exits as boxes, so every exit must be filled.
std::optional<Reason> findDeadExit(const Outlook& outlook) {
    unsigned unfilled = outlook.position.exits;
    for (const SlotMask exits : outlook.exitsOf)
        unfilled &= ~exits;
    if (unfilled == 0)
        return std::nullopt;
    return reasonAbout(outlook, ReasonCode::DeadExit, 0, slotBit(std::countr_zero(unfilled)));
}

} // namespace sokoscope::planner
