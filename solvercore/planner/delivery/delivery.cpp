// The order of one solve: cheap proofs of a loss, then any plan, then better plans. schedule/ runs the
// searches.

#include "planner/delivery/delivery.h"

#include "planner/common/own_frame.h"
#include "planner/delivery/beam/beam_search.h"
#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/delivery/schedule/first_plan.h"
#include "planner/delivery/schedule/ladder.h"

namespace sokoscope::planner {

namespace {

SOKOSCOPE_OWN_FRAME bool mightGetHome(const Problem& problem) {
    const ReturnRule& rule = problem.returnRule();
    const Position& start = problem.start();
    const Bitboard floor =
        rule.open && !start.allDelivered() ? problem.interior() : widestFloor(problem, start);
    return !rule.home ||
           (rule.home->index() < cellCount && flood(Bitboard::of(start.car), floor).has(*rule.home));
}

/// Plans for one return rule. The verdict is Solved only if `plan` then meets it.
SOKOSCOPE_OWN_FRAME Solvability planFor(const Request& request, const ReturnRule& rule,
                                        std::optional<Plan>& plan, Arena arena, Monitor& monitor) {
    Problem problem(request.board, rule, request.pins, request.constraints);
    if (request.ranking.countsLegs())
        problem.countLegs();
    // Step 2. Give up this return rule at once if no blast can open the way home.
    if (!mightGetHome(problem))
        return {Status::Unsolvable, Reason{ReasonCode::SearchExhausted}};

    // Step 3. Find a plan, or prove that there is none. Improve it, and try to prove it best.
    BestPlan best(request, plan, monitor);
    const LadderOutcome outcome = climbLadder(problem, best, request.budget, arena, monitor);
    if (outcome.proved && rule == request.returnRule)
        best.markOptimal();
    return outcome.verdict;
}

/// Whether the boxes might still be delivered if the car did not have to return.
bool mayHaveFailedOnlyToReturn(const Solvability& verdict, const std::optional<Plan>& plan) {
    if (verdict.status == Status::Unsolvable)
        return verdict.reason->code == ReasonCode::SearchExhausted;
    return verdict.status != Status::Solved && plan.has_value();
}

/// The named rules on the map, and then on what the constraints leave of it.
SOKOSCOPE_OWN_FRAME std::optional<Reason> findLossUnder(const Constraints& constraints, const Board& board,
                                                        const Pairing& pins) {
    std::optional<Reason> reason = findLossByRule(board, pins);
    if (reason || !constraints.any())
        return reason;
    if (!constraints.fit(board))
        return Reason{ReasonCode::ConstraintsUnmet, constraints.wantedWalls()};
    const Problem problem(board, {}, pins, constraints);
    if (missesWantedWall(problem, problem.start(), widestFloor(problem, problem.start())))
        return Reason{ReasonCode::ConstraintsUnmet, constraints.wantedWalls()};
    reason = firstDeadlock(problem);
    if (reason)
        reason->code = ReasonCode::ConstraintsUnmet;
    return reason;
}

/// What a search proves under constraints is no proof about the map.
Solvability limitedTo(const Constraints& constraints, Solvability verdict) {
    if (verdict.status == Status::Unsolvable && constraints.any())
        verdict.reason->code = ReasonCode::ConstraintsUnmet;
    return verdict;
}

} // namespace

std::optional<Reason> findLossByRule(const Board& board, const Pairing& pins) {
    std::optional<Reason> reason = findPinMismatch(board, pins);
    reason = reason ? reason : findSurplusBoxes(board);
    return reason ? reason : firstDeadlock(Problem(board, {}, pins));
}

void planDelivery(const Request& request, Arena arena, Monitor& monitor, Result& result) {
    assert(!result.plan);
    // Step 1. Try the named deadlock rules. Steps 2 and 3 are in planFor.
    {
        const PhaseScope phase(monitor, Phase::Deadlocks);
        result.reason = findLossUnder(request.constraints, request.board, request.pins);
    }
    Solvability verdict{Status::Unsolvable, result.reason};
    if (!result.reason) {
        verdict = planFor(request, request.returnRule, result.plan, arena, monitor);

        // Step 4. With no way home, the best plan that delivers everything will do.
        if (request.returnRule.home && mayHaveFailedOnlyToReturn(verdict, result.plan))
            verdict = planFor(request, {.open = request.returnRule.open}, result.plan, arena, monitor);
        verdict = limitedTo(request.constraints, verdict);
    }
    result.status = result.plan ? Status::Solved : verdict.status;
    result.reason = result.plan ? std::nullopt : verdict.reason;
    result.work = monitor.work();
}

Solvability decideSolvableWithin(const Board& board, std::uint64_t work, Arena arena, Monitor& monitor,
                                 const Constraints& constraints) {
    if (board.allDelivered())
        return {Status::Solved};
    if (std::optional<Reason> reason = findLossUnder(constraints, board, {}))
        return {Status::Unsolvable, reason};
    const Problem problem(board, {}, {}, constraints);
    BestPlan best(problem, {}, monitor);
    Schedule schedule = Schedule::of({Effort::Normal}, board);
    schedule.firstWidth = tuning::first_plan::widthForAnyPlan;
    return limitedTo(constraints,
                     findFirstPlan(problem, best, schedule, monitor.work() + work, arena, monitor).verdict);
}

std::optional<PathCost> roughPlanCost(const Board& board, const ReturnRule& returnRule,
                                      const Ranking& ranking, Arena arena, Monitor& monitor, int width,
                                      const Constraints& constraints) {
    Problem problem(board, returnRule, {}, constraints);
    if (ranking.countsLegs())
        problem.countLegs();
    const Schedule schedule = Schedule::of({Effort::Normal}, board);
    BestPlan best(problem, ranking, monitor);
    BeamSearch beam(problem, best, monitor, arena, schedule.beamSettings(), ranking);
    if (beam.widest() > 0)
        beam.run(std::min(width, beam.widest()), monitor.work() + schedule.total);
    return best.solves(problem) ? best.cost() : std::nullopt;
}

std::uint64_t totalWorkOf(const Budget& budget, const Board& board) {
    return budget.untilStopped ? unlimitedWork : Schedule::of(budget, board).total;
}

} // namespace sokoscope::planner
