#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

std::optional<Reason> firstDeadlock(const Problem& problem) {
    const Outlook outlook(problem, problem.start());
    // The rule that tells a person most comes first.
    for (const auto rule :
         {findWallOutOfReach, findSealedOff, findDeadBox, findDeadExit, findExitContention, findFrozenBoxes})
        if (std::optional<Reason> reason = rule(outlook))
            return reason;
    return std::nullopt;
}

Reason reasonAbout(const Outlook& outlook, ReasonCode code, SlotMask boxes, SlotMask exits,
                   const Bitboard& cells) {
    Reason reason{code, cells | outlook.problem.exitCells(exits)};
    forEachSlot(boxes, [&](int slot) {
        reason.boxes[outlook.problem.boxNumber(slot)] = true;
        reason.cells.set(outlook.position.boxes[slot]);
    });
    forEachSlot(exits, [&](int slot) { reason.exits[outlook.problem.exitNumber(slot)] = true; });
    return reason;
}

} // namespace sokoscope::planner
