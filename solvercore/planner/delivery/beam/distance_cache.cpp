// During a batch a lane writes only to its own section, and the shared index does not change. So lanes need
// no locks.

#include "planner/delivery/beam/distance_cache.h"

namespace sokoscope::planner {

DistanceCache::DistanceCache(const Problem& problem, Weights weights, int lanes, std::size_t bytes,
                             Arena& arena)
    : m_problem(problem), m_weights(weights), m_tableBytes(Distances::bytesFor(problem.slotCount())),
      m_builders(arena.take<DistanceBuilder>(lanes)) {
    constexpr std::size_t mostIndexBytesPerTable = 32;
    const std::size_t affordable =
        bytes / lanes / (m_tableBytes + sizeof(WallLayout) + mostIndexBytesPerTable);
    const std::size_t needed = problem.bombCount() > 0 ? affordable : spareCount + 1;
    m_sectionSize =
        static_cast<std::uint32_t>(std::max<std::size_t>(std::min(needed, affordable), spareCount));
    const std::size_t count = std::size_t{m_sectionSize} * lanes;
    m_index = arena.take<std::uint32_t>(std::bit_ceil(count * 4));
    m_layouts = arena.take<WallLayout>(count);
    m_tables = arena.take<std::uint8_t>(count * m_tableBytes);
    m_fits = !m_builders.empty() && !m_index.empty() && !m_layouts.empty() && !m_tables.empty();
    if (m_fits)
        clear();
}

void DistanceCache::clear() {
    std::fill(m_index.begin(), m_index.end(), 0);
    for (std::uint32_t lane = 0; lane < m_builders.size(); ++lane) {
        m_sections[lane] = {spareCount, spareCount};
        std::fill_n(&m_layouts[lane * m_sectionSize], spareCount, WallLayout{});
    }
}

Distances DistanceCache::get(int lane, const WallLayout& layout, Use use, LaneCounters& counters) {
    assert(m_fits && lane < std::ssize(m_builders));
    // Step 1. Look among the shared tables, and then among those that this lane built during the batch.
    if (const std::uint32_t id = bucketOf(layout.hash()); id != 0 && m_layouts[id] == layout)
        return tableAt(id);
    Section& section = m_sections[lane];
    const std::uint32_t first = lane * m_sectionSize;
    for (std::uint32_t id = first + section.shared; id < first + section.used; ++id)
        if (m_layouts[id] == layout)
            return tableAt(id);

    // Step 2. Build the table: in a new place if there is one, or else in the spare place for this use.
    const bool hasRoom = section.used < m_sectionSize;
    const std::uint32_t id = first + (hasRoom ? section.used++ : static_cast<std::uint32_t>(use));
    if (hasRoom || m_layouts[id] != layout) {
        m_layouts[id] = layout;
        counters.spend(m_builders[lane].build(m_problem, layout, m_weights, tableAt(id)));
    }
    return tableAt(id);
}

void DistanceCache::share() {
    for (std::uint32_t lane = 0; lane < m_builders.size(); ++lane) {
        Section& section = m_sections[lane];
        // Starting again makes room for the walls of the later layers. Without bombs there are no others.
        const bool isFull = section.used == m_sectionSize && m_sectionSize > spareCount;
        if (isFull && m_problem.bombCount() > 0) {
            clear();
            return;
        }
        for (; section.shared < section.used; ++section.shared) {
            const std::uint32_t id = lane * m_sectionSize + section.shared;
            bucketOf(m_layouts[id].hash()) = id;
        }
    }
}

} // namespace sokoscope::planner
