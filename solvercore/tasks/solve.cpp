#include "tasks/solve.h"

#include "analysis/plan_order.h"

#include <QElapsedTimer>

namespace sokoscope {

namespace {

bool adoptCandidate(const Candidate& candidate, const Ranking& ranking, Result& result) {
    if (!candidate.plan ||
        (result.plan && PlanRank(*result.plan, ranking) <= PlanRank(*candidate.plan, ranking)))
        return false;
    // What was proved of the candidate holds for its pairing alone.
    Plan plan = *candidate.plan;
    plan.lowerBound = result.plan ? result.plan->lowerBound : 0;
    plan.optimal = false;
    result.plan = plan;
    result.status = Status::Solved;
    result.reason.reset();
    return true;
}

/// Runs `work`, and adds its time and any lack of memory to `solved`.
void measure(Solved& solved, const SolveRunner& runner, const auto& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    solved.milliseconds += double(clock.nsecsElapsed()) / 1e6;
    solved.shortOfMemory |= runner.ranShortOfMemory();
}

} // namespace

Solved solveMap(const Board& board, const ReturnRule& returnRule, const SolveOptions& options,
                const std::atomic<bool>* cancelled, Observer* observer) {
    SolveRunner runner(options.runnerOptions(cancelled));
    Solved solved = solveMap(options.requestFor(board, returnRule), runner, observer);
    if (options.partial && !solved.result.plan && !solved.request.isNarrowed())
        measure(solved, runner, [&] {
            solved.partial =
                planPartial(solved.request, solved.result, options.rules, runner.host(options.effort));
        });
    return solved;
}

Solved solveMap(const Request& request, SolveRunner& runner, Observer* observer) {
    Solved solved{request};
    measure(solved, runner, [&] { solved.result = runner.solve(request, observer); });
    return solved;
}

RankedCandidates rankCandidates(const Solved& solved, int count, const SolveOptions& options,
                                const std::atomic<bool>* cancelled) {
    SolveRunner runner(options.runnerOptions(cancelled));
    RankedCandidates ranked{.solved = solved};
    measure(ranked.solved, runner,
            [&] { ranked.candidates = runner.rankPairings(solved.request, solved.result, count); });
    ranked.adopted = !ranked.candidates.empty() &&
                     adoptCandidate(ranked.candidates.front(), solved.request.ranking, ranked.solved.result);
    if (ranked.adopted)
        ranked.solved.partial.reset();
    return ranked;
}

} // namespace sokoscope
