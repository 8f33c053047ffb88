// Exact drives. TurnWave is faster, but counts only turns and cannot give the path.

#pragma once

#include "planner/delivery/search/position.h"
#include "planner/delivery/search/rays.h"
#include "planner/delivery/tuning.h"
#include "rules/cost.h"
#include "rules/path.h"

#include <limits>

namespace sokoscope::planner {

/// The best drives from the car's place to everywhere, exactly and under any ranking.
class Router {
public:
    static constexpr Score never = std::numeric_limits<Score>::max() / 4;

    static int workOver(const Bitboard& free) { return tuning::price::routing(free.count()); }

    explicit Router(const Ranking& ranking);

    void search(const Bitboard& free, Cell car, Heading heading);

    /// Of the drive to a cell, and of the turn there to face `then`, if given.
    Score scoreTo(Cell cell, Heading then = {}) const;

    /// Of driving up to a push and making it.
    Score scoreOf(Push push, bool detonates) const {
        return scoreTo(push.object - push.direction, push.direction) + m_step + (detonates ? m_blast : 0);
    }

    /// Appends that drive. False if there is none, or no room for it.
    bool appendDrive(Cell cell, Heading then, Path& path) const;

private:
    Score turnScore(Direction from, Heading to) const { return to ? m_turns[quarterTurns(from, *to)] : 0; }

    Direction bestArrival(Cell cell, Heading then) const;

    Score m_step;
    Score m_blast;
    std::array<Score, 3> m_turns;
    Cell m_car;
    std::array<PerDirection<Score>, cellCount> m_arrivals;
};

} // namespace sokoscope::planner
