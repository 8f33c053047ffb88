#include "rules/cost.h"

namespace sokoscope {

void PathCost::addStep(Heading before, Direction direction) {
    const int angle = quarterTurns(before.value_or(direction), direction);
    ++steps;
    turns += angle > 0 ? 1 : 0;
    reversals += angle == 2 ? 1 : 0;
}

std::int64_t PathCost::milliseconds(const RobotProfile& robot) const {
    return std::int64_t{steps} * robot.cellMs + std::int64_t{turns + reversals} * robot.quarterTurnMs +
           std::int64_t{scans} * robot.scanMs + std::int64_t{blasts} * robot.blastMs;
}

PathCost PathCost::operator+(const PathCost& other) const {
    return {turns + other.turns, steps + other.steps, reversals + other.reversals, blasts + other.blasts,
            scans + other.scans};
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
