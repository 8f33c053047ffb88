// The best drives along the grid, for a robot whose cost is in its steps and turns.

#pragma once

#include "planner/delivery/search/position.h"
#include "planner/delivery/search/rays.h"
#include "rules/cost.h"
#include "rules/path.h"

#include <limits>

namespace sokoscope::planner {

/// Router describes its functions.
class TurnRouter {
public:
    static constexpr Score never = std::numeric_limits<Score>::max() / 4;

    explicit TurnRouter(const Ranking& ranking);

    void search(const Bitboard& free, Cell car, Heading heading);

    Score scoreTo(Cell cell, Heading then = {}) const;

    bool appendDrive(Cell cell, Heading then, Path& path) const;

private:
    Score turnScore(Direction from, Heading to) const { return to ? m_turns[quarterTurns(from, *to)] : 0; }

    Direction bestArrival(Cell cell, Heading then) const;

    Score m_step;
    std::array<Score, 3> m_turns;
    Cell m_car;
    std::array<PerDirection<Score>, cellCount> m_arrivals;
};

} // namespace sokoscope::planner
