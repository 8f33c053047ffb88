#include "planner/delivery/beam/object_sweep.h"

#include "planner/delivery/search/side_links.h"

namespace sokoscope::planner {

int ObjectSweep::run(const Problem& problem, const Position& position, const Scene& scene, Cell object,
                     const PerDirection<int>& first, const Cutoff& cutoff) {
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

    const int layerLimit = std::clamp(cutoff.limit - m_base + 1, 0, maxTurns);
    std::fill_n(m_arrivals.begin(), layerLimit, PerDirection<Bitboard>{});
    const auto schedule = [&](int layer, Direction direction, const Bitboard& cells) {
        if (layer < layerLimit && cells.any()) {
            m_arrivals[layer][direction] |= cells;
            m_layerCount = std::max(m_layerCount, layer + 1);
        }
    };
    for (const Direction direction : allDirections)
        schedule(first[direction] - m_base, direction, Bitboard::of(object));

    const SideLinks links(m_open);
    const Bitboard enterable = passable | m_endings;
    PerDirection<Bitboard> reached;
    int work = 80;
    for (int layer = 0; layer < m_layerCount; ++layer) {
        PerDirection<Bitboard>& arrivals = m_arrivals[layer];
        forEachDirection([&](auto direction) {
            arrivals[direction] =
                (slide<direction>(arrivals[direction], passable).shifted(direction) & enterable) -
                reached[direction];
            reached[direction] |= arrivals[direction];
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
                    if (far[out].has(cell) && layer + 4 + cutoff.turnsLeft(cell, out) < layerLimit)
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

bool ObjectSweep::appendPushes(Cell to, Direction direction, Pushes& pushes) const {
    const auto layerOf = [&](Cell cell, Direction in) {
        for (int layer = 0; layer < m_layerCount; ++layer)
            if (m_arrivals[layer][in].has(cell))
                return layer;
        return unreachable;
    };
    const int firstPush = pushes.size();
    for (int layer = layerOf(to, direction); !pushes.full();) {
        to = to - direction;
        pushes.push_back({to, direction});
        if (to == m_object && m_first[direction] - m_base == layer) {
            std::reverse(pushes.begin() + firstPush, pushes.end());
            return true;
        }
        if (layerOf(to, direction) == layer)
            continue;
        const auto in = std::find_if(allDirections.begin(), allDirections.end(), [&](Direction before) {
            const int earlier = layerOf(to, before);
            return earlier < layer &&
                   earlier + turnsRound(to, before, 1U << indexOf(direction))[direction] == layer;
        });
        if (in == allDirections.end())
            return false;
        direction = *in;
        layer = layerOf(to, direction);
    }
    return false;
}

} // namespace sokoscope::planner
