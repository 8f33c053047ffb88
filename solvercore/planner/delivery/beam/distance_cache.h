// Distances are slow to work out and depend only on the walls, which few moves change. So they are kept.

#pragma once

#include "planner/common/arena.h"
#include "planner/delivery/beam/distances.h"
#include "planner/delivery/search/lanes.h"

namespace sokoscope::planner {

/// Distances by layout. Each lane builds into its own section, and `share` shows the others what it built.
class DistanceCache {
public:
    /// A lane holds the tables of a position and of one successor at a time.
    enum class Use : std::uint8_t { Parent, Child };

    /// Takes about `bytes` from the arena, and at least two tables for each lane.
    DistanceCache(const Problem& problem, Weights weights, int lanes, std::size_t bytes, Arena& arena);

    bool fits() const { return m_fits; }

    /// Good until the lane's next call for the same use, or until `share`.
    Distances get(int lane, const WallLayout& layout, Use use, LaneCounters& counters);

    /// Call it between batches.
    void share();

private:
    struct Section {
        std::uint32_t shared = 0;
        std::uint32_t used = 0;
    };

    static constexpr std::uint32_t spareCount =
        2; ///< The first tables of each section, used when it is full.

    std::uint32_t& bucketOf(std::uint64_t hash) { return m_index[hash & (m_index.size() - 1)]; }

    Distances tableAt(std::uint32_t id) { return {&m_tables[id * m_tableBytes], m_problem.slotCount()}; }

    void clear();

    const Problem& m_problem;
    Weights m_weights;
    std::size_t m_tableBytes;
    std::uint32_t m_sectionSize = 0;
    bool m_fits = false;
    std::span<DistanceBuilder> m_builders;
    std::span<std::uint32_t> m_index; ///< A table's id, or 0. A newer layout may push out an older one.
    std::span<WallLayout> m_layouts;
    std::span<std::uint8_t> m_tables;
    std::array<Section, maxLanes> m_sections;
};

} // namespace sokoscope::planner
