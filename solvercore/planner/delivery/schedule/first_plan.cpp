#include "planner/delivery/schedule/first_plan.h"

#include "planner/delivery/beam/beam_search.h"
#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/delivery/exact/feasibility.h"
#include "planner/labels.h"

namespace sokoscope::planner {

namespace {

/// A box that cannot be delivered even with the other boxes gone and every bomb to itself.
std::optional<Reason> findUndeliverableBox(const Board& board, std::uint64_t workLimit, Arena arena,
                                           Monitor& monitor) {
    const std::uint64_t share =
        (workLimit - std::min(workLimit, monitor.work())) / std::max(board.boxes.size(), 1);
    for (int box = 0; box < board.boxes.size(); ++box) {
        if (!board.boxes[box].present)
            continue;
        Board alone = board;
        for (int other = 0; other < board.boxes.size(); ++other)
            alone.boxes[other].present = other == box;
        const Problem problem(alone);
        if (searchFeasibility(problem, nullptr, monitor.work() + share, arena, monitor) ==
            Feasibility::Impossible)
            return reasonNaming(ReasonCode::DeadBox, board, NumberSet(1) << box,
                                bearersOf(board.boxes[box].label, board.exits));
    }
    return std::nullopt;
}

} // namespace

Solvability findFirstPlan(const Problem& problem, BestPlan& best, const Schedule& schedule,
                          std::uint64_t workLimit, Arena arena, Monitor& monitor) {
    bool beamCanGrow = true;
    bool searchCanGrow = true;
    std::uint64_t share = 30'000;
    for (int width = schedule.firstWidth; (beamCanGrow || searchCanGrow) && monitor.within(workLimit);
         width = std::min(width * 3, 1 << 20), share *= 3) {
        // This comes first because a beam can wander for long on a map that has no plan.
        if (auto reason = findTooFewBombs({problem, problem.start()},
                                          std::min(workLimit, monitor.work() + 2 * share), monitor))
            return {Status::Unsolvable, reason};
        if (beamCanGrow) {
            const PhaseScope phase(monitor, Phase::Beam);
            BeamSearch beam(problem, best, monitor, arena, schedule, Weights{});
            const std::uint64_t began = monitor.work();
            beamCanGrow = beam.widest() > 0 && beam.run(std::min(width, beam.widest()), workLimit) &&
                          width < beam.widest();
            share = std::max(share, (monitor.work() - began) / 2);
        }
        if (best.solves(problem))
            return {Status::Solved};
        if (!searchCanGrow)
            continue;
        const PhaseScope phase(monitor, Phase::Feasibility);
        if (problem.bombCount() > 0 && problem.slotCount() > 1)
            if (auto reason = findUndeliverableBox(
                    problem.board(), std::min(workLimit, monitor.work() + share / 2), arena, monitor))
                return {Status::Unsolvable, reason};
        switch (searchFeasibility(problem, &best,
                                  beamCanGrow ? std::min(workLimit, monitor.work() + share) : workLimit,
                                  arena, monitor)) {
        case Feasibility::Possible: return {Status::Solved};
        case Feasibility::Impossible: return {Status::Unsolvable, Reason{ReasonCode::SearchExhausted}};
        case Feasibility::OutOfRoom: searchCanGrow = false; break;
        case Feasibility::OutOfWork: break;
        }
    }
    const ReasonCode code = monitor.stopped()           ? ReasonCode::Cancelled
                            : monitor.within(workLimit) ? ReasonCode::WorkspaceFull
                                                        : ReasonCode::BudgetSpent;
    return {Status::GaveUp, Reason{code}};
}

} // namespace sokoscope::planner
