#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

// The car must get to every box, and to the side of every exit.
std::optional<Reason> findSealedOff(const Outlook& outlook) {
    SlotMask boxes = 0;
    SlotMask exits = 0;
    forEachSlot(outlook.position.boxesLeft(), [&](int slot) {
        boxes |= outlook.region.has(outlook.position.boxes[slot]) ? 0 : slotBit(slot);
    });
    forEachSlot(outlook.position.exits, [&](int slot) {
        exits |= outlook.region.has(outlook.problem.exitCell(slot)) ? 0 : slotBit(slot);
    });
    if (boxes == 0 && exits == 0)
        return std::nullopt;
    return reasonAbout(outlook, ReasonCode::SealedOff, boxes, exits);
}

} // namespace sokoscope::planner
