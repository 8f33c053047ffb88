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
    /// A Score in half the room, with a byte for its second figure. A best drive never touches itself, so it
    /// has fewer than `mostSteps`.
    using ShortScore = std::uint32_t;

    static constexpr ShortScore majorUnit = 1 << 8;
    static constexpr ShortScore mostSteps = 128;
    static constexpr ShortScore unreached = std::numeric_limits<ShortScore>::max();
    static_assert(mostSteps * 2 * RobotProfile::maxMs < unreached / majorUnit);

    static ShortScore shortened(Score score) {
        return static_cast<ShortScore>(score / Ranking::majorUnit * majorUnit + score % Ranking::majorUnit);
    }

    /// The top and bottom rows are always border, and get no room.
    static int placeOf(Cell cell) {
        assert(cell.y() > 0 && cell.y() < maxHeight - 1);
        return cell.index() - maxWidth;
    }

    /// Of arriving that way, and then getting ready to go on.
    ShortScore scoreBy(Cell cell, Direction arrival, Heading then) const {
        const ShortScore score = m_arrivals[placeOf(cell)][arrival];
        return score == unreached || !then ? score : score + m_turns[quarterTurns(arrival, *then)];
    }

    ShortScore scoreToLeave(Cell cell, Direction direction) const;
    Direction bestArrival(Cell cell, Heading then) const;

    ShortScore m_step;
    std::array<ShortScore, 3> m_turns;
    Cell m_car;
    std::array<PerDirection<ShortScore>, cellCount - 2 * maxWidth> m_arrivals;
};

} // namespace sokoscope::planner
