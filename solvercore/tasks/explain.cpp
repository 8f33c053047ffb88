#include "tasks/explain.h"

#include "analysis/plan_order.h"
#include "analysis/whole_path.h"
#include "planner/labels.h"
#include "tasks/in_order.h"

namespace sokoscope {

namespace {

bool answers(const Solved& known, const Request& request) {
    const Request& own = known.request;
    const std::optional<Plan>& plan = known.result.plan;
    return plan && own.board == request.board && own.returnRule == request.returnRule &&
           own.scan == request.scan && own.pins == request.pins &&
           request.constraints.areMetBy(recoverLabels(request.board).board,
                                        wholePath(known.result.recognition, &*plan), request.returnRule);
}

} // namespace

Request withFirstBox(Request request, int box) {
    request.constraints = request.constraints.withoutOrder();
    request.constraints.order.push_back(static_cast<std::uint8_t>(box));
    return request;
}

Request withBombRule(Request request, int bomb, const BombRule& rule) {
    request.constraints.bombs[bomb] = rule;
    return request;
}

void adoptIfBetter(Solved& solved, const Solved& known) {
    const auto rankOf = [&](const Result& result) {
        return PlanRank(result.plan && result.plan->returned, solved.request.ranking.score(result.cost()));
    };
    if (!known.result.plan || (solved.result.plan && rankOf(solved.result) <= rankOf(known.result)) ||
        !answers(known, solved.request))
        return;
    // What was proved of it holds under its own constraints alone.
    Plan plan = *known.result.plan;
    plan.optimal = false;
    plan.lowerBound = 0;
    solved.result = {.status = Status::Solved, .recognition = known.result.recognition, .plan = plan};
}

Explanation explainPath(const Frames& frames, const Solved& asked, const RunnerOptions& options) {
    const std::vector<PlannedBlast> blasts = plannedBlasts(frames);
    const Result cancelled{.reason = Reason{ReasonCode::Cancelled}};
    std::vector<Solved> solves;
    solves.reserve(blasts.size() + maxBoxes);
    for (const PlannedBlast& blast : blasts)
        solves.push_back({withBombRule(asked.request, blast.bomb, {BombRule::Kind::NoBlast}), cancelled});
    for (int box = 0; box < asked.request.board.boxes.size(); ++box)
        solves.push_back({withFirstBox(asked.request, box), cancelled});

    runInOrder(
        static_cast<int>(solves.size()), options, asked.request.budget.effort,
        [&](int index, SolveRunner& runner) { return runner.solve(solves[index].request); },
        [&](int index, const Result& result) {
            solves[index].result = result;
            return true;
        });

    Explanation explanation;
    for (std::size_t index = 0; index < solves.size(); ++index) {
        Solved best = solves[index];
        adoptIfBetter(best, asked);
        for (const Solved& other : solves)
            adoptIfBetter(best, other);
        if (index < blasts.size())
            explanation.blasts.push_back({blasts[index], best});
        else
            explanation.firsts.push_back(best);
    }
    return explanation;
}

} // namespace sokoscope
