// A local search whose one move is an exact search of the best plan's neighbourhood.

#include "planner/delivery/schedule/polish.h"

#include "planner/delivery/exact/exact_search.h"
#include "planner/delivery/tuning.h"

#include <memory>

namespace sokoscope::planner {

void polishPlan(const Problem& problem, BestPlan& best, LowerBound& bound, int lanes, std::uint64_t workLimit,
                Arena arena, Monitor& monitor) {
    assert(best.solves(problem));
    const auto& sizes = tuning::improvement::neighbourhoods;
    const std::span<Neighbourhood> room = arena.take<Neighbourhood>(1);
    const PhaseScope phase(monitor, Phase::Polish);
    for (std::size_t size = 0; size < sizes.size() && !room.empty();) {
        // Step 1. Mark the positions near the best plan.
        const PathCost before = *best.cost();
        const Neighbourhood* neighbourhood =
            std::construct_at(room.data(), problem, best.path(), sizes[size].objectsAway, sizes[size].margin);

        // Step 2. Find the best plan that stays among them. If that cannot be finished, neither can a larger
        // search.
        if (!ExactSearch(problem, best, bound, neighbourhood, arena, monitor, lanes)
                 .run({workLimit, workLimit}))
            return;

        // Step 3. A better plan has new neighbours, so start small again. Otherwise look further.
        size = *best.cost() == before ? size + 1 : 0;
    }
}

} // namespace sokoscope::planner
