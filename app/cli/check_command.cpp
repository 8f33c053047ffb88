#include "cli/check_report.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/draft_map.h"
#include "cli/solve_options.h"
#include "tasks/design/design_runs.h"

namespace sokoscope::cli {

namespace {

void judgePlayableMap(const Arguments& arguments, const LoadedMap& loaded, CheckReport& report) {
    Request request = requestFrom(arguments, loaded);
    const RunnerOptions options = runnerOptionsFrom(arguments);
    SolveRunner runner(options);
    report.verdict = Trial{request, runner.solve(request)};
    addSolveProblems(report.problems, request, report.verdict->result);
    if (report.verdict->result.plan)
        report.bombsNeeded = bombsNeeded(*report.verdict, runner.host(Effort::Quick));

    std::span<const Trial> trials(&*report.verdict, 1);
    if (arguments.has("all-labellings")) {
        // Whether the file happens to have labels must not change what a labelling costs.
        if (!arguments.has("scan"))
            request.scan.reset();
        int done = 0;
        report.labellings = surveyLabellings(
            request, options, [&done](const Trial&) { showProgress(Text::tr("Labelling %1").arg(++done)); });
        showProgress({});
        trials = *report.labellings;
    }
    report.bombs = judgeBombs(trials, runner.host(request.budget.effort));
    suggestEdits(trials, runner.host(Effort::Quick),
                 [&report](const Suggestion& suggestion) { report.suggestions.push_back(suggestion); });
}

ExitStatus runCheck(const Arguments& arguments) {
    const QString fileName = arguments.operand("MAP");
    const MapFile map = loadDraft(arguments, fileName);
    CheckReport report{.grid = map.grid, .problems = problemsOf(map.grid)};
    if (toBoard(map.grid))
        judgePlayableMap(arguments,
                         valueOrThrow(playableMap({.map = map}, fileName, overridesFrom(arguments).heading)),
                         report);

    if (arguments.has("json"))
        printJson(report.toJson());
    else
        printLine(report.toLines().join('\n'));
    return report.passes() && !interruptFlag() ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

Command checkCommand() {
    const Options own{
        {"all-labellings",
         {},
         Text::tr("Solve the map under each way to give the boxes distinct exits, or under 720 of "
                  "them. The labels count as known, unless --scan is given.")}};
    return {"check",
            "MAP",
            Text::tr("List a map's problems, and say whether it is solvable and fair."),
            own + mapOptions() + effortOptions() + scanOptions() + rankingOptions() + jsonOption(),
            {"check map.txt", "check map.txt --all-labellings --json"},
            runCheck};
}

} // namespace sokoscope::cli
