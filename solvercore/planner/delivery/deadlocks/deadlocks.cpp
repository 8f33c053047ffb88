// The list of rules that are tried before any search. A new rule is added to `firstDeadlock`.

#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

std::optional<Reason> firstDeadlock(const Problem& problem) {
    const BestCase bestCase(problem, problem.start());
    // The rule that tells a person most comes first.
    for (const auto rule :
         {findWallOutOfReach, findSealedOff, findDeadBox, findDeadExit, findExitContention, findFrozenBoxes})
        if (std::optional<Reason> reason = rule(bestCase))
            return reason;
    return std::nullopt;
}

Reason reasonAbout(const BestCase& bestCase, ReasonCode code, SlotMask boxes, SlotMask exits,
                   const Bitboard& cells) {
    Reason reason{code, cells | bestCase.problem.exitCells(exits)};
    forEachSlot(boxes, [&](int slot) {
        reason.boxes[bestCase.problem.boxNumber(slot)] = true;
        reason.cells.set(bestCase.position.boxes[slot]);
    });
    forEachSlot(exits, [&](int slot) { reason.exits[bestCase.problem.exitNumber(slot)] = true; });
    return reason;
}

} // namespace sokoscope::planner
