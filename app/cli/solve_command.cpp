#include "analysis/plan_order.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/solve_options.h"
#include "cli/solve_report.h"
#include "formats/json/result_json.h"
#include "formats/text_file.h"
#include "text/cost_text.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace sokoscope::cli {

namespace {

constexpr int mostCandidates = 5040;

class ProgressPrinter final : public Observer {
public:
    void improved(const Plan& plan) override {
        showProgress(
            Text::tr("Best plan so far: %1. Ctrl+C stops and keeps it.").arg(turnsAndStepsText(plan.cost)));
    }
};

Pairing pinsFrom(const Arguments& arguments, int boxCount) {
    static const QRegularExpression pattern(R"(^\s*(\d{1,2}):(\d{1,2})\s*$)");
    Pairing pins{};
    for (const QString& list : arguments.texts("pin")) {
        for (const QString& pin : withAsciiForms(list).split(',')) {
            const QRegularExpressionMatch match = pattern.match(pin);
            const int box = match.captured(1).toInt();
            const int exit = match.captured(2).toInt();
            if (!match.hasMatch() || box >= boxCount || exit >= boxCount)
                throw badOption("pin", Text::tr("“%2” is not BOX:EXIT with numbers from 0 to %1.")
                                           .arg(boxCount - 1)
                                           .arg(excerpt(pin)));
            if (pins[box] && pins[box] != exit)
                throw badOption("pin", Text::tr("Box %1 is pinned to two exits.").arg(box));
            pins[box] = std::uint8_t(exit);
        }
    }
    return pins;
}

/// Each pairing gets a search of its own, which may beat the search of them all.
void adoptIfBetter(const Candidate& candidate, const Ranking& ranking, Result& result) {
    if (!candidate.plan ||
        (result.plan && PlanRank(*result.plan, ranking) <= PlanRank(*candidate.plan, ranking)))
        return;
    // What was proved of the candidate holds for its pairing alone.
    Plan plan = *candidate.plan;
    plan.lowerBound = result.plan ? result.plan->lowerBound : 0;
    plan.optimal = false;
    result.plan = plan;
    result.status = Status::Solved;
    result.reason.reset();
}

ExitStatus runSolve(const Arguments& arguments) {
    const int candidateCount = arguments.integer("candidates", 0, 1, mostCandidates);
    const LoadedMap loaded = loadMap(arguments, arguments.operand("MAP"));
    Request request = requestFrom(arguments, loaded);
    request.pins = pinsFrom(arguments, request.board.boxes.size());
    const RunnerOptions options = runnerOptionsFrom(arguments);

    QElapsedTimer timer;
    timer.start();
    SolveRunner runner(options);
    ProgressPrinter progress;
    const bool takesLong = request.budget.untilStopped || request.budget.effort == Effort::Deep;
    Result result = runner.solve(request, takesLong ? &progress : nullptr);
    std::vector<Candidate> candidates;
    if (candidateCount > 0)
        candidates = runner.rankPairings(request, result, candidateCount);
    if (!candidates.empty())
        adoptIfBetter(candidates.front(), request.ranking, result);
    const double milliseconds = double(timer.nsecsElapsed()) / 1e6;

    if (runner.workspaceReduced())
        warn(Text::tr("Memory ran short, so the search was narrower than usual."));
    if (arguments.has("json")) {
        QJsonObject json = toJson(request, result, milliseconds);
        json["notes"] = QJsonArray::fromStringList(loaded.notes);
        QJsonArray ranked;
        for (const Candidate& candidate : candidates)
            ranked << toJson(candidate, request, result);
        if (candidateCount > 0)
            json["candidates"] = ranked;
        printJson(json);
    } else {
        print(solveReport(request, result, candidates));
    }
    return result.status == Status::Solved ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

Command solveCommand() {
    return {"solve",
            "MAP",
            Text::tr("Find the best plan for a map, or the reason why it has none."),
            jsonOption() + solveOptions() +
                Options{{"candidates", "N", Text::tr("Also list the best N pairings of boxes with exits.")},
                        {"pin", "BOX:EXIT",
                         Text::tr("Send that box to that exit, by their numbers. May be repeated.")}} +
                mapOptions(),
            {"solve level3.txt", "solve level3.txt --box-labels 3,0,? --exit-labels 0,3,7 --json",
             "solve level3.txt --no-scan --return none --time-limit 10",
             "solve level3.txt --candidates 8 --pin 0:2"},
            runSolve};
}

} // namespace sokoscope::cli
