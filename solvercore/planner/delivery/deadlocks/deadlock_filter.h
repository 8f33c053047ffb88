// The deadlock rules in the form that a search can afford for every position: worked out once for a floor.

#pragma once

#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/observer.h"

namespace sokoscope::planner {

class DeadlockFilter {
public:
    /// Sound for positions whose floor can never be wider than `floor`.
    DeadlockFilter(const Problem& problem, const Bitboard& floor);

    const Bitboard& floor() const { return m_floor; }

    /// How many cells a box can reach one of these exits from.
    int cellsLeadingTo(SlotMask exits) const {
        return static_cast<int>(std::count_if(m_exitsFrom.begin(), m_exitsFrom.end(),
                                              [&](SlotMask from) { return (from & exits) != 0; }));
    }

    std::optional<PruneRule> ruleAgainst(const Problem& problem, const Position& position,
                                         const Scene& scene) const;

private:
    Bitboard m_floor;
    std::array<SlotMask, cellCount> m_exitsFrom{};
};

} // namespace sokoscope::planner
