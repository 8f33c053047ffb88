// A true bound on what is left to pay from any position, in the ranking's first figure. The exact search
// drops each position whose cost and bound are above the best plan's, so a higher bound makes a smaller
// search.

#pragma once

#include "planner/delivery/bounds/errand_table.h"
#include "planner/delivery/bounds/floor_bounds.h"

namespace sokoscope::planner {

/// Positions with bombs left share the bounds of the widest floor; the others get bounds for their own floor.
class LowerBound {
public:
    static constexpr int lost = 1 << 30;

    /// It keeps all of `pool`.
    LowerBound(const Problem& problem, const Ranking& ranking, Arena pool, Monitor& monitor, int lanes);

    bool fits() const { return !m_floors.empty(); }

    const FloorBounds& boundsFor(const Position& position, const Bitboard& floor) const;

    /// Or `lost`. It may stop as soon as it is above `limit`.
    int costAtLeast(const FloorBounds& bounds, const Position& position, int limit) const;

    int turnsFromStart() const;

    /// Adds the table of errands, in about that much work, if turns count.
    void addErrands(std::uint64_t work);

    /// Notes work spent on positions like this one, and builds what that has earned and `workLimit` allows.
    void noteWork(const Position& position, std::uint64_t work, std::uint64_t workLimit);

private:
    std::size_t bucketOf(const Bitboard& floor) const;
    void addLevelIfEarned(FloorBounds& bounds, std::uint64_t work, std::uint64_t workLimit);
    int stepsAtLeast(const Position& position) const;

    const Problem& m_problem;
    Monitor& m_monitor;
    int m_lanes;
    int m_turnCost;
    int m_stepCost;
    bool m_slants;
    std::byte* m_base;
    Arena m_pool;
    std::span<std::uint16_t> m_buckets;
    std::span<FloorBounds> m_floors; ///< The first is that of the widest floor.
    std::uint16_t m_floorCount = 1;
    std::optional<ErrandTable> m_errands;
};

} // namespace sokoscope::planner
