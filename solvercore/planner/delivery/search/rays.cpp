#include "planner/delivery/search/rays.h"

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
    forEachDirection([&](auto way) {
        const Bitboard facing = slide<way>(before, free);
        m_facing[way] = facing;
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

PerDirection<int> turnsToPush(const Bitboard& free, Cell car, Heading heading, Cell object, unsigned wanted) {
    PerDirection<int> turns{{unreachable, unreachable, unreachable, unreachable}};
    for (const Direction way : allDirections)
        if (!free.has(object - way))
            wanted &= ~(1U << indexOf(way));
    TurnWave wave(free, car, heading);
    do {
        for (const Direction way : allDirections) {
            if ((wanted >> indexOf(way) & 1) != 0 && wave.facing(way).has(object - way)) {
                turns[way] = wave.turns();
                wanted &= ~(1U << indexOf(way));
            }
        }
    } while (wanted != 0 && wave.advance());
    return turns;
}

} // namespace sokoscope::planner
