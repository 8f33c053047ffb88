// Polishing: a better plan is often close to the one in hand, and the positions close to a plan are few
// enough to search exactly.

#pragma once

#include "planner/delivery/bounds/lower_bound.h"
#include "planner/delivery/search/best_plan.h"

namespace sokoscope::planner {

/// `best` must have a plan that solves the problem.
void polishPlan(const Problem& problem, BestPlan& best, LowerBound& bound, int lanes, std::uint64_t workLimit,
                Arena arena, Monitor& monitor);

} // namespace sokoscope::planner
