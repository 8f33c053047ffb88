// Asking for more must never give less. So a solve first does all that a lesser request would do, and only
// then goes on: deep effort begins with normal, and the other objectives begin with the plan for the fewest
// turns.

#pragma once

#include "planner/common/arena.h"
#include "planner/delivery/search/best_plan.h"

namespace sokoscope::planner {

struct LadderOutcome {
    Solvability verdict; ///< Solved only if the best plan then solves the problem.
    bool proved = false; ///< That no plan is better.
};

/// Finds a plan and improves it, for as long as the budget allows.
LadderOutcome climbLadder(const Problem& problem, BestPlan& best, Budget budget, Arena arena,
                          Monitor& monitor);

} // namespace sokoscope::planner
