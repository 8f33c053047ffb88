#include "cli/command.h"
#include "cli/console.h"
#include "cli/constraint_options.h"
#include "cli/solve_options.h"
#include "cli/solve_report.h"
#include "formats/json/result_json.h"
#include "tasks/solve.h"
#include "text/cost_text.h"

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

ExitStatus runSolve(const Arguments& arguments) {
    const int candidateCount = arguments.integer("candidates", 0, 1, mostCandidates);
    const LoadedMap loaded = loadMap(arguments, arguments.operand("MAP"));
    const SolveOptions options = solveOptionsFor(arguments, loaded.board);

    ProgressPrinter progress;
    const bool takesLong = options.timeLimitSeconds > 0 || options.effort == Effort::Deep;
    RankedCandidates answer{.solved = solveMap(loaded.board, loaded.returnRule, options, &interruptFlag(),
                                               takesLong ? &progress : nullptr)};
    if (candidateCount > 0)
        answer = rankCandidates(answer.solved, candidateCount, options, &interruptFlag());
    const Request& request = answer.solved.request;
    const Result& result = answer.solved.result;

    if (arguments.has("json")) {
        QJsonObject json = toJson(request, result, answer.solved.milliseconds);
        json["notes"] = QJsonArray::fromStringList(loaded.notes);
        QJsonArray ranked;
        for (const Candidate& candidate : answer.candidates)
            ranked << toJson(candidate, request, result);
        if (candidateCount > 0)
            json["candidates"] = ranked;
        if (const std::optional<PartialPlan>& partial = answer.solved.partial)
            json["partial"] = toJson(*partial, request, options.rules);
        printJson(json);
    } else {
        print(solveReport(answer.solved, options.rules, answer.candidates));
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
                        pinOption()} +
                mapOptions(),
            {"solve level3.txt", "solve level3.txt --box-labels 3,0,? --exit-labels 0,3,7 --json",
             "solve level3.txt --no-scan --return none --time-limit 10",
             "solve level3.txt --candidates 8 --pin 0:2"},
            runSolve};
}

} // namespace sokoscope::cli
