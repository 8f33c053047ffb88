// A mecanum car's fastest drives: shortest paths on which each edge is one leg, from rest to rest.

#pragma once

#include "planner/delivery/search/position.h"
#include "rules/cost.h"
#include "rules/leg.h"
#include "rules/replay.h"

namespace sokoscope::planner {

/// Times are in milliseconds. A leg pays for its stop when it begins, so a moving car may stop for nothing.
class LegRouter {
public:
    static constexpr int never = 1 << 29;

    explicit LegRouter(const RobotProfile& robot) : m_robot(robot) {}

    /// `motion` is the way that the car is still moving, if it is. Only the `wanted` cells may then be asked
    /// about. Returns the work done.
    int search(const Bitboard& free, Cell car, Heading motion, const Bitboard& wanted);

    /// Until the car stands on the cell, or with `then`, until it passes the cell moving that way.
    int timeTo(Cell cell, Heading then = {}) const { return runUpTo(cell, then).time; }

    /// Appends that drive, and marks where each leg begins. False if there is none, or no room for it.
    bool appendDrive(Cell cell, Heading then, Path& path, LegEnds& legEnds) const;

private:
    /// The last leg of a drive, which goes on past its cell.
    struct RunUp {
        int time = never;
        Cell from;
    };

    RunUp runUpTo(Cell cell, Heading then) const {
        RunUp best{m_times[cell.index()], cell};
        if (!then || best.time == never)
            return best;
        best.time = never;
        for (int rolled = 0; m_free.has(cell); cell = cell - *then, rolled += m_robot.cellMs) {
            const bool rollsOn = cell == m_car && then == m_motion;
            const int time = m_times[cell.index()] + (rollsOn ? 0 : m_robot.legMs) + rolled;
            if (time < best.time || (rollsOn && time == best.time))
                best = {time, cell};
        }
        return best;
    }

    class Search;

    RobotProfile m_robot;
    Bitboard m_free;
    Cell m_car;
    Heading m_motion;
    std::array<int, cellCount> m_times;     ///< To stand on each cell.
    std::array<Cell, cellCount> m_previous; ///< Where the leg to it begins.
};

/// For a path that was planned on the grid: legs that keep to its cells and cut the corners that they can.
/// On entry `legEnds` has the steps at which the car must stop.
void fitLegs(Board board, std::string_view path, const ReturnRule& returnRule, RobotKind kind,
             LegEnds& legEnds);

} // namespace sokoscope::planner
