#include "cli/check_report.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/draft_map.h"
#include "cli/solve_options.h"

namespace sokoscope::cli {

namespace {

CheckOptions checkOptionsFrom(const Arguments& arguments, const LoadedMap& loaded) {
    SolveOptions options = solveOptionsFrom(arguments);
    CheckOptions check{.asLabelled = options.requestFor(loaded.board, loaded.returnRule)};
    if (arguments.has("all-labellings")) {
        // Whether the file happens to have labels must not change what a labelling costs.
        if (options.scanChoice == ScanChoice::IfLabelled)
            options.scanChoice = ScanChoice::Never;
        check.everyLabelling = options.requestFor(loaded.board, loaded.returnRule);
    }
    return check;
}

void showCheckProgress(CheckStep step, const CheckReport& report) {
    showProgress(step == CheckStep::Labelling ? Text::tr("Labelling %1").arg(report.labellings->size())
                                              : QString());
}

ExitStatus runCheck(const Arguments& arguments) {
    const QString fileName = arguments.operand("MAP");
    const MapFile map = loadDraft(arguments, fileName);
    CheckOptions options;
    if (toBoard(map.grid))
        options = checkOptionsFrom(
            arguments, valueOrThrow(playableMap({.map = map}, fileName, overridesFrom(arguments).heading)));
    const CheckReport report = checkMap(map.grid, options, runnerOptionsFrom(arguments), showCheckProgress);

    if (arguments.has("json"))
        printJson(checkJson(report));
    else
        printLine(checkLines(report).join('\n'));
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
            own + mapOptions() + effortOptions() + scanOptions() + rankingOptions() + contestOptions() +
                jsonOption(),
            {"check map.txt", "check map.txt --all-labellings --json"},
            runCheck};
}

} // namespace sokoscope::cli
