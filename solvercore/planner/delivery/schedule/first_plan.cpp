// Two searches take turns, with more work each round. The beam is fast on most maps but can miss a plan; the
// complete search misses nothing but is slow. So neither one can use up the budget on a map that suits the
// other.

#include "planner/delivery/schedule/first_plan.h"

#include "planner/common/own_frame.h"
#include "planner/delivery/beam/beam_search.h"
#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/delivery/exact/feasibility.h"
#include "planner/delivery/tuning.h"
#include "planner/labels.h"

namespace sokoscope::planner {

namespace {

/// A box that cannot be delivered even with the other boxes gone and every bomb to itself.
SOKOSCOPE_OWN_FRAME std::optional<Reason> findUndeliverableBox(const Problem& whole, std::uint64_t workLimit,
                                                               Arena arena, Monitor& monitor) {
    const Board& board = whole.board();
    const std::uint64_t share = monitor.workLeft(workLimit) / std::max(board.boxes.size(), 1);
    for (int box = 0; box < board.boxes.size(); ++box) {
        if (!board.boxes[box].present)
            continue;
        Board alone = board;
        for (int other = 0; other < board.boxes.size(); ++other)
            alone.boxes[other].present = other == box;
        const Problem problem(alone, {}, {}, whole.constraints());
        if (searchFeasibility(problem, nullptr, monitor.work() + share, arena, monitor) ==
            Feasibility::Impossible)
            return reasonNaming(ReasonCode::DeadBox, board, NumberSet(1) << box,
                                bearersOf(board.boxes[box].label, board.exits));
    }
    return std::nullopt;
}

ReasonCode whyGaveUp(const Monitor& monitor, std::uint64_t workLimit) {
    if (monitor.stopped())
        return ReasonCode::Cancelled;
    return monitor.within(workLimit) ? ReasonCode::WorkspaceFull : ReasonCode::BudgetSpent;
}

} // namespace

FirstPlan findFirstPlan(const Problem& problem, BestPlan& best, const Schedule& schedule,
                        std::uint64_t workLimit, Arena arena, Monitor& monitor) {
    namespace tune = tuning::first_plan;
    BeamSettings settings = schedule.beamSettings();
    BeamProgress progress;
    bool searchCanGrow = true;
    std::uint64_t share = tune::firstShare;
    for (int width = schedule.firstWidth; (progress.canGrow || searchCanGrow) && monitor.within(workLimit);
         width = std::min(width * tune::growth, tune::maxWidth), share *= tune::growth) {
        // Step 1. Check that there are enough bombs, because a beam can run for long on a map that has no
        // plan.
        if (auto reason =
                findTooFewBombs({problem, problem.start()},
                                monitor.limitAfter(tune::tooFewBombsPerShare * share, workLimit), monitor))
            return {{Status::Unsolvable, reason}};

        // Step 2. Run one pass of the beam.
        if (progress.canGrow) {
            const PhaseScope phase(monitor, Phase::Beam);
            BeamSearch beam(problem, best, monitor, arena, settings, Ranking{});
            ++settings.round; // A pass that failed may only have been unlucky in its ties.
            const std::uint64_t began = monitor.work();
            const bool filledALayer =
                beam.widest() > 0 && beam.run(std::min(width, beam.widest()), workLimit);
            progress.canGrow = filledALayer && width < beam.widest();
            progress.width = std::max(std::min(width, beam.widest()), 1);
            progress.workPerWidth = (monitor.work() - began) / progress.width + 1;
            share = std::max(share, tune::leastSharePerBeam.of(monitor.work() - began));
        }
        if (best.solves(problem))
            return {{Status::Solved}, progress};
        if (!searchCanGrow)
            continue;

        // Step 3. Search each box alone. That is far smaller than the whole, and names the box at fault.
        const PhaseScope phase(monitor, Phase::Feasibility);
        if (problem.bombCount() > 0 && problem.slotCount() > 1)
            if (auto reason = findUndeliverableBox(
                    problem, monitor.limitAfter(tune::loneBoxPerShare.of(share), workLimit), arena, monitor))
                return {{Status::Unsolvable, reason}};

        // Step 4. Run the complete search. Once the beam cannot grow, it gets all the work that is left.
        const std::uint64_t searchLimit = progress.canGrow ? monitor.limitAfter(share, workLimit) : workLimit;
        switch (searchFeasibility(problem, &best, searchLimit, arena, monitor)) {
        case Feasibility::Possible: return {{Status::Solved}, progress, true};
        case Feasibility::Impossible: return {{Status::Unsolvable, Reason{ReasonCode::SearchExhausted}}};
        case Feasibility::OutOfRoom: searchCanGrow = false; break;
        case Feasibility::OutOfWork: break;
        }
    }
    return {{Status::GaveUp, Reason{whyGaveUp(monitor, workLimit)}}};
}

} // namespace sokoscope::planner
