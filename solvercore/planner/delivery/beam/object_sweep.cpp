#include "planner/delivery/beam/object_sweep.h"

#include "planner/delivery/search/side_links.h"

namespace sokoscope::planner {

int ObjectSweep::run(const Problem& problem, const Position& position, const Scene& scene, Cell object,
                     const PerDirection<int>& first, const Horizon& horizon) {
    m_object = object;
    m_first = first;
    m_base = *std::min_element(first.values.begin(), first.values.end());
    m_open = scene.free | Bitboard::of(object);
    m_layerCount = 0;
    if (m_base == unreachable)
        return 0;
    Bitboard passable = m_open;
    if (const int slot = problem.boxSlotAt(position, object); slot >= 0) {
        m_endings = problem.exitCells(problem.groupOf(slot) & position.exits) & m_open;
        passable -= m_endings | problem.refusedCells(position, slot);
    } else {
        m_endings = problem.interior() - scene.floor;
    }

    const int layerLimit = std::clamp(horizon.limit - m_base + 1, 0, maxTurns);
    std::fill_n(m_arrivals.begin(), layerLimit, PerDirection<Bitboard>{});
    const auto schedule = [&](int layer, Direction way, const Bitboard& cells) {
        if (layer < layerLimit && cells.any()) {
            m_arrivals[layer][way] |= cells;
            m_layerCount = std::max(m_layerCount, layer + 1);
        }
    };
    for (const Direction way : allDirections)
        schedule(first[way] - m_base, way, Bitboard::of(object));

    const SideLinks links(m_open);
    const Bitboard enterable = passable | m_endings;
    PerDirection<Bitboard> reached;
    int work = 80;
    for (int layer = 0; layer < m_layerCount; ++layer) {
        PerDirection<Bitboard>& arrivals = m_arrivals[layer];
        forEachDirection([&](auto way) {
            arrivals[way] = (slide<way>(arrivals[way], passable).shifted(way) & enterable) - reached[way];
            reached[way] |= arrivals[way];
        });
        forEachDirection([&](auto in) {
            const Bitboard resting = arrivals[in] & passable;
            if (resting.none())
                return;
            PerDirection<Bitboard> far;
            forEachDirection([&](auto out) {
                if constexpr (out != in) {
                    const Bitboard useful = resting & (enterable - reached[out]).shifted(opposite(out));
                    schedule(layer + SideLinks::nearTurns(in, out), out, useful & links.near(in, out));
                    far[out] = (useful & links.joined(in, out)) - links.near(in, out);
                }
            });
            for (const Cell cell : unionOf(far)) {
                unsigned wanted = 0;
                for (const Direction out : allDirections)
                    if (far[out].has(cell) && layer + 4 + horizon.turnsLeft(cell, out) < layerLimit)
                        wanted |= 1U << indexOf(out);
                if (wanted == 0)
                    continue;
                const PerDirection<int> turns = turnsRound(cell, in, wanted);
                for (const Direction out : allDirections)
                    schedule(layer + turns[out], out, Bitboard::of(cell));
                work += 16;
            }
        });
        work += 8;
    }
    return work;
}

bool ObjectSweep::spell(Cell to, Direction way, Pushes& pushes) const {
    const auto layerOf = [&](Cell cell, Direction in) {
        for (int layer = 0; layer < m_layerCount; ++layer)
            if (m_arrivals[layer][in].has(cell))
                return layer;
        return unreachable;
    };
    const int firstPush = pushes.size();
    for (int layer = layerOf(to, way); !pushes.full();) {
        to = to - way;
        pushes.push_back({to, way});
        if (to == m_object && m_first[way] - m_base == layer) {
            std::reverse(pushes.begin() + firstPush, pushes.end());
            return true;
        }
        if (layerOf(to, way) == layer)
            continue;
        const auto in = std::find_if(allDirections.begin(), allDirections.end(), [&](Direction before) {
            const int earlier = layerOf(to, before);
            return earlier < layer && earlier + turnsRound(to, before, 1U << indexOf(way))[way] == layer;
        });
        if (in == allDirections.end())
            return false;
        way = *in;
        layer = layerOf(to, way);
    }
    return false;
}

} // namespace sokoscope::planner
