#include "rules/cost.h"

#include "rules/leg.h"

namespace sokoscope {

TimeSplit PathCost::split(const RobotProfile& robot) const {
    const auto times = [](std::int64_t count, int each) { return count * each; };
    TimeSplit time{.reading = times(scans, robot.scanMs), .blasting = times(blasts, robot.blastMs)};
    if (robot.isMecanum()) {
        time.driving = (times(length, robot.cellMs) + lengthPerCell / 2) / lengthPerCell;
        time.stopping = times(legs, robot.legMs);
        time.turning = times(spins, robot.quarterTurnMs);
    } else {
        time.driving = times(steps, robot.cellMs);
        time.turning = times(turns + reversals, robot.quarterTurnMs);
    }
    return time;
}

PathCost PathCost::operator+(const PathCost& other) const {
    return {turns + other.turns, steps + other.steps, reversals + other.reversals, blasts + other.blasts,
            scans + other.scans, legs + other.legs,   length + other.length,       spins + other.spins};
}

PathCost PathCost::operator-(const PathCost& other) const {
    return {turns - other.turns, steps - other.steps, reversals - other.reversals, blasts - other.blasts,
            scans - other.scans, legs - other.legs,   length - other.length,       spins - other.spins};
}

Score Ranking::score(const PathCost& cost) const {
    switch (objective) {
    case Objective::Turns: return cost.turns * majorUnit + cost.steps;
    case Objective::Steps: return cost.steps * majorUnit + cost.turns;
    case Objective::Time: break;
    }
    return cost.milliseconds(robot) * majorUnit + cost.steps;
}

} // namespace sokoscope
