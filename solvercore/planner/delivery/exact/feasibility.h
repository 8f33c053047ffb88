// The complete search for any plan at all. It ignores what drives cost, so it needs to know the car only by
// the region that it is in. That makes far fewer positions, and trying them all proves that a map has no
// plan.

#pragma once

#include "planner/common/arena.h"
#include "planner/delivery/search/best_plan.h"

namespace sokoscope::planner {

enum class Feasibility : std::uint8_t { Possible, Impossible, OutOfWork, OutOfRoom };

/// The plan goes to `best`, if given.
Feasibility searchFeasibility(const Problem& problem, BestPlan* best, std::uint64_t workLimit, Arena arena,
                              Monitor& monitor);

} // namespace sokoscope::planner
