#pragma once

#include "analysis/frames.h"
#include "planner/request.h"

#include <string>

namespace sokoscope {

// A whole path is the recognition route, if there is one, and then the plan, if there is one.

std::string wholePath(const std::optional<Recognition>& route, const Plan* plan);
PathCost wholeCost(const std::optional<Recognition>& route, const Plan& plan);

/// Empty for a robot that turns.
std::vector<Leg> wholeLegs(Cell start, const std::optional<Recognition>& route, const Plan* plan);

/// The whole path played from the request's start, with its stops and legs.
Frames wholeFrames(const Request& request, const std::optional<Recognition>& route, const Plan* plan);

} // namespace sokoscope
