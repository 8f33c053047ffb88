// The first goal of a solve: any plan at all, or a proof that there is none.

#pragma once

#include "planner/common/arena.h"
#include "planner/delivery/schedule/schedule.h"
#include "planner/delivery/search/best_plan.h"

namespace sokoscope::planner {

struct FirstPlan {
    Solvability verdict; ///< Status::Solved may come without a plan, if the one found is too long to keep.
    BeamProgress beam;
    bool isRough = false; ///< It is from the complete search, which ignores what drives cost.
};

FirstPlan findFirstPlan(const Problem& problem, BestPlan& best, const Schedule& schedule,
                        std::uint64_t workLimit, Arena arena, Monitor& monitor);

} // namespace sokoscope::planner
