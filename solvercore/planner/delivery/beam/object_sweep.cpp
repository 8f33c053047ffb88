// A search in layers by turns, a whole board at a time. Pushing straight on is free; changing direction costs
// the turns that the car needs to get round the object.

#include "planner/delivery/beam/object_sweep.h"

#include "planner/delivery/search/side_links.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

int ObjectSweep::run(const Problem& problem, const Position& position, const Scene& scene, Cell object,
                     const PerDirection<int>& first, int mostTurns) {
    m_object = object;
    m_first = first;
    m_base = *std::min_element(first.values.begin(), first.values.end());
    m_open = scene.free | Bitboard::of(object);
    m_layerCount = 0;
    if (m_base == unreachable)
        return 0;

    // Step 1. A box's journey ends on one of its exits, and a bomb's in a wall.
    Bitboard passable = m_open;
    if (const int slot = problem.boxSlotAt(position, object); slot >= 0) {
        m_endings = problem.exitCells(problem.exitsOpenTo(position, slot)) & m_open;
        passable -= m_endings | problem.refusedCells(position, slot);
    } else {
        m_endings = problem.wallsOpenTo(position, scene.floor, object);
    }

    // Step 2. Start with the pushes that the car can drive up to.
    const int layerLimit = std::clamp(mostTurns - m_base + 1, 0, maxTurns);
    std::fill_n(m_arrivals.begin(), layerLimit, PerDirection<Bitboard>{});
    for (const Direction direction : allDirections)
        markReady(first[direction] - m_base, layerLimit, direction, Bitboard::of(object));

    const SideLinks links(m_open, SideLinks::Ways::Near);
    const Bitboard enterable = passable | m_endings;
    PerDirection<Bitboard> reached;
    for (int layer = 0; layer < m_layerCount; ++layer) {
        // Step 3. Push straight on from every cell that is ready in this layer.
        PerDirection<Bitboard>& arrivals = m_arrivals[layer];
        if (unionOf(arrivals).none())
            continue;
        forEachDirection([&](auto direction) {
            arrivals[direction] =
                (slide<direction>(arrivals[direction], passable).shifted(direction) & enterable) -
                reached[direction];
            reached[direction] |= arrivals[direction];
        });

        // Step 4. From each new cell, mark the other directions as ready in a later layer.
        forEachDirection([&](auto in) {
            const Bitboard resting = arrivals[in] & passable;
            if (resting.none())
                return;
            forEachDirection([&](auto out) {
                if constexpr (out != in)
                    markReady(layer + SideLinks::nearTurns(in, out), layerLimit, out,
                              resting & links.near(in, out) &
                                  (enterable - reached[out]).shifted(opposite(out)));
            });
        });
    }
    return tuning::price::sweepStart + m_layerCount * tuning::price::sweepLayer;
}

// Walks backwards from the end: straight back while the layer stays the same, and else to the push that led
// here.
bool ObjectSweep::walkBack(Cell to, Direction direction, auto visit) const {
    const auto layerOf = [&](Cell cell, Direction in) {
        for (int layer = 0; layer < m_layerCount; ++layer)
            if (m_arrivals[layer][in].has(cell))
                return layer;
        return unreachable;
    };
    assert(layerOf(to, direction) != unreachable);
    for (int layer = layerOf(to, direction);;) {
        to = to - direction;
        if (!visit(Push{to, direction}))
            return false;
        if (to == m_object && m_first[direction] - m_base == layer)
            return true;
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
}

bool ObjectSweep::appendPushes(Cell to, Direction direction, Pushes& pushes) const {
    const int firstPush = pushes.size();
    const bool found = walkBack(to, direction, [&](Push push) {
        if (pushes.full())
            return false;
        pushes.push_back(push);
        return true;
    });
    std::reverse(pushes.begin() + firstPush, pushes.end());
    return found;
}

ObjectSweep::Shape ObjectSweep::shapeOfJourney(Cell to, Direction direction) const {
    Shape shape{direction};
    walkBack(to, direction, [&](Push push) {
        shape.steps +=
            1 + (push.direction != shape.first ? SideLinks::nearSteps(push.direction, shape.first) : 0);
        shape.first = push.direction;
        return true;
    });
    return shape;
}

} // namespace sokoscope::planner
