// An exit takes one box, so boxes that can reach fewer exits than they are cannot all be delivered.

#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

namespace {

/// Kuhn's matching of boxes to exits.
struct ExitMatching {
    const std::array<SlotMask, maxBoxes>& exitsOf;
    std::array<std::uint8_t, maxBoxes> boxOf{};
    unsigned taken = 0;
    SlotMask boxesTried = 0;
    unsigned exitsTried = 0;

    /// Gives the box an exit, moving other boxes to their other exits if that makes room.
    bool match(int box) {
        boxesTried |= slotBit(box);
        for (unsigned options = 0; (options = exitsOf[box] & ~exitsTried) != 0;) {
            const int exit = std::countr_zero((options & ~taken) != 0 ? options & ~taken : options);
            exitsTried |= slotBit(exit);
            if (!hasSlot(taken, exit) || match(boxOf[exit])) {
                taken |= slotBit(exit);
                boxOf[exit] = static_cast<std::uint8_t>(box);
                return true;
            }
        }
        return false;
    }
};

} // namespace

SlotMask crowdedBoxes(SlotMask boxes, const std::array<SlotMask, maxBoxes>& exitsOf) {
    ExitMatching matching{exitsOf};
    for (unsigned left = boxes; left != 0; left &= left - 1) {
        matching.boxesTried = 0;
        matching.exitsTried = 0;
        if (!matching.match(std::countr_zero(left)))
            return matching.boxesTried;
    }
    return 0;
}

std::optional<Reason> findExitContention(const BestCase& bestCase) {
    const SlotMask boxes = crowdedBoxes(bestCase.position.boxesLeft(), bestCase.exitsOf);
    if (boxes == 0)
        return std::nullopt;
    SlotMask exits = 0;
    forEachSlot(boxes, [&](int slot) { exits |= bestCase.exitsOf[slot]; });
    return reasonAbout(bestCase, ReasonCode::ExitContention, boxes, exits);
}

} // namespace sokoscope::planner
