// A table gives the exits that a box can reach from each cell. The rules are then tried from cheapest to
// slowest.

#include "planner/delivery/deadlocks/deadlock_filter.h"

namespace sokoscope::planner {

DeadlockFilter::DeadlockFilter(const Problem& problem, const Bitboard& floor) : m_floor(floor) {
    const SideLinks links(floor);
    for (int exit = 0; exit < problem.slotCount(); ++exit)
        for (const Cell cell : unionOf(links.pushesTowards(Bitboard::of(problem.exitCell(exit)))))
            m_exitsFrom[cell.index()] |= slotBit(exit);
}

std::optional<PruneRule> DeadlockFilter::ruleAgainst(const Problem& problem, const Position& position,
                                                     const Scene& scene) const {
    std::array<SlotMask, maxBoxes> exitsOf{};
    SlotMask limited = 0; // A box that reaches all of its exits can always take the one that is left.
    for (int slot = 0; slot < problem.slotCount(); ++slot) {
        if (position.boxes[slot] == nowhere)
            continue;
        const SlotMask own = problem.groupOf(slot) & position.exits;
        exitsOf[slot] = own & m_exitsFrom[position.boxes[slot].index()];
        if (exitsOf[slot] == 0)
            return PruneRule::DeadBox;
        limited |= exitsOf[slot] != own ? slotBit(slot) : 0;
    }
    if ((frozenObjects(scene.boxes | scene.bombs, m_floor) & scene.boxes).any())
        return PruneRule::FrozenBoxes;
    if (crowdedBoxes(limited, exitsOf) != 0)
        return PruneRule::ExitContention;
    return std::nullopt;
}

} // namespace sokoscope::planner
