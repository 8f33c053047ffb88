#pragma once

#include "analysis/frames.h"
#include "planner/request.h"

namespace sokoscope {

/// Whether the car is between the ends of a slanted leg after that step, and so in no cell.
bool isInsideSlant(const Frames& frames, int step);

/// What a mecanum car reads along a path that does not say so, in order: enough for the skip rule, or else
/// all that it can see. It reads where it stops anyway if it can, and turns as little as it can.
std::vector<Stop> chooseReads(const Frames& frames, const ScanOptions& options, const RobotProfile& robot);

} // namespace sokoscope
