#pragma once

#include "planner/request.h"

namespace sokoscope::test {

/// The least score of a plan that meets the request, its return included, by Dijkstra over single steps.
/// It shares no code with the planner or the replay. At most 24 inner cells, 3 boxes and 2 bombs.
std::optional<Score> bruteForce(const Request& request);

/// The same for a mecanum car's least time and penalty, in milliseconds, where boxes may be left. A drive
/// with which the level counts comes first.
std::int64_t bruteForceScore(const Request& request, const ContestRules& rules);

/// Whether the car's square overlaps the inside of the cell anywhere on a straight line.
bool squareTouches(Cell from, Cell to, Cell cell);

int legMilliseconds(const RobotProfile& robot, Cell from, Cell to);

} // namespace sokoscope::test
