#pragma once

#include "planner/common/arena.h"
#include "planner/delivery/schedule/schedule.h"
#include "planner/delivery/search/best_plan.h"

namespace sokoscope::planner {

/// Finds some plan or proves that there is none, by turns with ever wider beams and ever longer complete
/// searches. Status::Solved may come without a plan, if the one found is too long to keep.
Solvability findFirstPlan(const Problem& problem, BestPlan& best, const Schedule& schedule,
                          std::uint64_t workLimit, Arena arena, Monitor& monitor);

} // namespace sokoscope::planner
