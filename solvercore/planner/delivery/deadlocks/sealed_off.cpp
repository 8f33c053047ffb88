// The car must get to every box, and to the side of every exit.

#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

std::optional<Reason> findSealedOff(const BestCase& bestCase) {
    SlotMask boxes = 0;
    SlotMask exits = 0;
    forEachSlot(bestCase.position.boxesLeft(), [&](int slot) {
        boxes |= bestCase.region.has(bestCase.position.boxes[slot]) ? 0 : slotBit(slot);
    });
    forEachSlot(bestCase.position.exits, [&](int slot) {
        exits |= bestCase.region.has(bestCase.problem.exitCell(slot)) ? 0 : slotBit(slot);
    });
    if (boxes == 0 && exits == 0)
        return std::nullopt;
    return reasonAbout(bestCase, ReasonCode::SealedOff, boxes, exits);
}

} // namespace sokoscope::planner
