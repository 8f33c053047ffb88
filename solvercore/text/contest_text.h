#pragma once

#include "planner/result.h"

#include <QString>

namespace sokoscope {

/// Sentences on what the drive delivers and gives up, its score, and whether the level still counts.
QString partialText(const PartialPlan& partial, const RobotProfile& robot, const ContestRules& rules);

/// The same for any drive that takes `cost` and leaves those of the level's boxes.
QString scoreText(const PathCost& cost, NumberSet givenUp, int boxes, const RobotProfile& robot,
                  const ContestRules& rules);

} // namespace sokoscope
