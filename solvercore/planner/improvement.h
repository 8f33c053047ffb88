#pragma once

#include "planner/arena.h"
#include "planner/schedule.h"
#include "planner/search/best_plan.h"

namespace sokoscope {

/// Improves a plan that solves the problem, and bounds it from below. True if it is then proved the best.
bool improvePlan(const Problem& problem, BestPlan& best, const Schedule& schedule, std::uint64_t workLimit,
                 Arena arena, Monitor& monitor);

} // namespace sokoscope
