// A breadth-first search in which one layer is one turn.

#include "planner/delivery/search/rays.h"

#include "rules/fixed_vector.h"

namespace sokoscope::planner {

TurnWave::TurnWave(const Bitboard& free, Cell car, Heading heading)
    : m_free(free), m_reached(Bitboard::of(car)) {
    if (heading) {
        m_reached = m_facing[*heading] = slide(*heading, m_reached, free);
    } else {
        advance();
        m_turns = 0;
    }
}

bool TurnWave::advance() {
    if (!m_growing)
        return false;
    const Bitboard before = m_reached;
    const Bitboard free = m_free;
    Bitboard reached;
    forEachDirection([&](auto direction) {
        const Bitboard facing = slide<direction>(before, free);
        m_facing[direction] = facing;
        reached |= facing;
    });
    m_reached = reached;
    m_growing = reached != before;
    ++m_turns;
    return true;
}

int turnsToReach(const Bitboard& free, Cell car, Heading heading, Cell goal) {
    TurnWave wave(free, car, heading);
    while (!wave.reached().has(goal))
        if (!wave.advance())
            return unreachable;
    return wave.turns();
}

Bitboard cellsOfStraightestDrives(const Bitboard& free, Cell car, Heading heading, Cell goal, Heading then) {
    // Step 1. Go forwards, and note where each straight run may start. A longer drive is not narrowed down.
    constexpr int mostRuns = 12;
    FixedVector<Bitboard, mostRuns> starts;
    starts.push_back(Bitboard::of(car));
    for (TurnWave wave(free, car, heading); !(then ? wave.facing(*then) : wave.reached()).has(goal);) {
        starts.push_back(wave.reached());
        if (starts.full() || !wave.advance())
            return free;
    }

    // Step 2. Go backwards, and keep the runs that lead from those cells to the start of the next.
    Bitboard cells;
    for (Bitboard ends = Bitboard::of(goal); !starts.empty(); starts.pop_back()) {
        forEachDirection([&](auto direction) {
            cells |= slide<direction>(starts.back(), free) & slide<opposite(direction)>(ends, free);
        });
        ends = cells & starts.back();
    }
    return cells;
}

Bitboard oneRunBefore(const Bitboard& cells, const Bitboard& floor) {
    Bitboard before;
    for (const Direction direction : allDirections)
        before |= slide(opposite(direction), cells, floor & floor.shifted(direction));
    return before;
}

PerDirection<int> turnsToPush(const Bitboard& free, Cell car, Heading heading, Cell object, unsigned wanted) {
    PerDirection<int> turns{{unreachable, unreachable, unreachable, unreachable}};
    for (const Direction direction : allDirections)
        if (!free.has(object - direction))
            wanted &= ~(1U << indexOf(direction));
    TurnWave wave(free, car, heading);
    do {
        for (const Direction direction : allDirections) {
            if ((wanted >> indexOf(direction) & 1) != 0 && wave.facing(direction).has(object - direction)) {
                turns[direction] = wave.turns();
                wanted &= ~(1U << indexOf(direction));
            }
        }
    } while (wanted != 0 && wave.advance());
    return turns;
}

} // namespace sokoscope::planner
