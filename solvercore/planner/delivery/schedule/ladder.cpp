#include "planner/delivery/schedule/ladder.h"

#include "planner/common/own_frame.h"
#include "planner/delivery/schedule/improvement.h"

namespace sokoscope::planner {

namespace {

/// The objective whose plan is found first. The beam steers most surely by turns, and time is nearer to that
/// than steps are. A mecanum car's time has little to do with either.
std::optional<Ranking> guideFor(const Ranking& ranking, const Budget& budget) {
    if (ranking.objective == Objective::Turns || ranking.countsLegs())
        return std::nullopt;
    const bool byTime =
        ranking.objective == Objective::Steps && !ranking.robot.isMecanum() && budget.work == 0;
    return Ranking{byTime ? Objective::Time : Objective::Turns, ranking.robot};
}

SOKOSCOPE_OWN_FRAME void offerNoPushes(const Problem& problem, BestPlan& best) {
    best.offer(problem, {});
}

/// Empty if there is no guide, or no room for its plan.
std::optional<Solvability> followGuide(const Problem& problem, BestPlan& best, const Budget& budget,
                                       Arena arena, Monitor& monitor) {
    const std::optional<Ranking> ranking = guideFor(best.ranking(), budget);
    std::optional<Plan>* const store = ranking ? arena.make<std::optional<Plan>, roomForPlan>() : nullptr;
    if (!store)
        return std::nullopt;
    BestPlan guide(best, *ranking, *store);
    const Effort effort =
        ranking->objective == Objective::Time ? std::min(budget.effort, Effort::Normal) : budget.effort;
    const LadderOutcome outcome =
        climbLadder(problem, guide, {effort, (budget.work + 1) / 2}, arena, monitor);
    if (outcome.proved)
        guide.markOptimal();
    return outcome.verdict;
}

SOKOSCOPE_OWN_FRAME LadderOutcome climbEfforts(const Problem& problem, BestPlan& best, const Budget& budget,
                                               Arena arena, Monitor& monitor) {
    const auto scheduleOf = [&](const Budget& of) {
        return Schedule::of(of, problem.board()).fittedTo(arena.bytesLeft());
    };

    // Step 2. Find any plan, or prove that there is none.
    Schedule schedule = scheduleOf(budget);
    const std::uint64_t workLimit = budget.untilStopped ? unlimitedWork : monitor.work() + schedule.total;
    std::optional<FirstPlan> first;
    if (!best.solves(problem)) {
        first = findFirstPlan(problem, best, schedule, workLimit, arena, monitor);
        const bool tooLongToKeep = first->verdict.status == Status::Solved && !best.solves(problem);
        if (tooLongToKeep)
            return {{Status::GaveUp, Reason{ReasonCode::WorkspaceFull}}};
        if (!best.solves(problem))
            return {first->verdict};
    }

    // Step 3. At deep effort, improve it as normal effort would.
    bool proved = false;
    if (budget.effort == Effort::Deep && budget.work == 0) {
        proved = improvePlan(problem, best, first, scheduleOf({Effort::Normal}), workLimit, arena, monitor);
        first.reset();
    }

    // Step 4. Improve it, and try to prove it best. With no limit, go round again with more work each time.
    proved = proved || improvePlan(problem, best, first, schedule, workLimit, arena, monitor);
    while (!proved && budget.untilStopped && monitor.canBeStopped() && !monitor.stopped()) {
        schedule = schedule.nextRound().fittedTo(arena.bytesLeft());
        proved = improvePlan(problem, best, {}, schedule, workLimit, arena, monitor);
    }
    return {{Status::Solved}, proved};
}

} // namespace

LadderOutcome climbLadder(const Problem& problem, BestPlan& best, Budget budget, Arena arena,
                          Monitor& monitor) {
    if (problem.start().allDelivered())
        offerNoPushes(problem, best);

    // Step 1. Solve for the guiding objective. Each of its plans is offered for this one too.
    const std::uint64_t began = monitor.work();
    const std::optional<Solvability> guided = followGuide(problem, best, budget, arena, monitor);
    const bool mayGoOn = budget.untilStopped || budget.work != 0;
    if (guided && (guided->status == Status::Unsolvable || (guided->status == Status::GaveUp && !mayGoOn)))
        return {*guided};
    if (budget.work != 0)
        budget.work -= std::min(monitor.work() - began, budget.work - 1);

    // Steps 2 to 4 are in climbEfforts.
    return climbEfforts(problem, best, budget, arena, monitor);
}

} // namespace sokoscope::planner
