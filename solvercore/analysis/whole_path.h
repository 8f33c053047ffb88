#pragma once

#include "planner/result.h"

#include <string>

namespace sokoscope {

// A whole path is the recognition route, if there is one, and then the plan, if there is one.

std::string wholePath(const std::optional<Recognition>& route, const Plan* plan);
PathCost wholeCost(const std::optional<Recognition>& route, const Plan& plan);

} // namespace sokoscope
