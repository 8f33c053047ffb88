#include "planner/delivery/beam/distance_cache.h"

namespace sokoscope::planner {

DistanceCache::DistanceCache(const Problem& problem, Weights weights, int lanes, std::size_t bytes,
                             Arena& arena)
    : m_problem(problem), m_weights(weights), m_tableBytes(Distances::bytesFor(problem.slotCount())),
      m_builders(arena.take<DistanceBuilder>(lanes)) {
    const std::size_t affordable = bytes / lanes / (m_tableBytes + sizeof(Layout) + 32);
    const std::size_t needed = problem.bombCount() > 0 ? affordable : spareCount + 1;
    m_shelfSize = static_cast<std::uint32_t>(std::max<std::size_t>(std::min(needed, affordable), spareCount));
    const std::size_t count = std::size_t{m_shelfSize} * lanes;
    m_index = arena.take<std::uint32_t>(std::bit_ceil(count * 4));
    m_layouts = arena.take<Layout>(count);
    m_tables = arena.take<std::uint8_t>(count * m_tableBytes);
    m_fits = !m_builders.empty() && !m_index.empty() && !m_layouts.empty() && !m_tables.empty();
    if (m_fits)
        clear();
}

void DistanceCache::clear() {
    std::fill(m_index.begin(), m_index.end(), 0);
    for (std::uint32_t lane = 0; lane < m_builders.size(); ++lane) {
        m_shelves[lane] = {spareCount, spareCount};
        std::fill_n(&m_layouts[lane * m_shelfSize], spareCount, Layout{});
    }
}

Distances DistanceCache::get(int lane, const Layout& layout, Use use, Tally& tally) {
    if (const std::uint32_t id = bucketOf(layout.hash()); id != 0 && m_layouts[id] == layout)
        return tableAt(id);
    Shelf& shelf = m_shelves[lane];
    const std::uint32_t first = lane * m_shelfSize;
    for (std::uint32_t id = first + shelf.shared; id < first + shelf.used; ++id)
        if (m_layouts[id] == layout)
            return tableAt(id);
    const bool hasRoom = shelf.used < m_shelfSize;
    const std::uint32_t id = first + (hasRoom ? shelf.used++ : static_cast<std::uint32_t>(use));
    if (hasRoom || m_layouts[id] != layout) {
        m_layouts[id] = layout;
        tally.spend(m_builders[lane].build(m_problem, layout, m_weights, tableAt(id)));
    }
    return tableAt(id);
}

void DistanceCache::share() {
    for (std::uint32_t lane = 0; lane < m_builders.size(); ++lane) {
        Shelf& shelf = m_shelves[lane];
        if (shelf.used == m_shelfSize && m_problem.bombCount() > 0 && m_shelfSize > spareCount) {
            clear();
            return;
        }
        for (; shelf.shared < shelf.used; ++shelf.shared) {
            const std::uint32_t id = lane * m_shelfSize + shelf.shared;
            bucketOf(m_layouts[id].hash()) = id;
        }
    }
}

} // namespace sokoscope::planner
