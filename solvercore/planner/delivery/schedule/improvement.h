// The second goal of a solve: a better plan, and a proof that none is better still.

#pragma once

#include "planner/common/arena.h"
#include "planner/delivery/schedule/first_plan.h"
#include "planner/delivery/search/best_plan.h"

namespace sokoscope::planner {

/// Improves a plan that solves the problem, and bounds it from below. True if it is then proved the best.
/// `first` is given if the plan has only just been found.
bool improvePlan(const Problem& problem, BestPlan& best, const std::optional<FirstPlan>& first,
                 const Schedule& schedule, std::uint64_t workLimit, Arena arena, Monitor& monitor);

/// The same by the beam alone. Unlike the exact searches, it allows more exits than boxes.
void improveByBeam(const Problem& problem, BestPlan& best, const Schedule& schedule, std::uint64_t workLimit,
                   Arena arena, Monitor& monitor);

} // namespace sokoscope::planner
