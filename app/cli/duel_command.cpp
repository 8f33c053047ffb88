#include "cli/command.h"
#include "cli/console.h"
#include "cli/output_file.h"
#include "cli/path_options.h"
#include "cli/solve_options.h"
#include "formats/text_file.h"
#include "tasks/duel/duel_text.h"
#include "tasks/duel/finding_files.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sokoscope::cli {

namespace {

std::chrono::milliseconds durationFrom(const Arguments& arguments, const QString& name,
                                       std::chrono::milliseconds usual, double least) {
    constexpr double longestSeconds = 3600;
    return std::chrono::milliseconds(
        qRound64(1000 * arguments.number(name, double(usual.count()) / 1000, least, longestSeconds)));
}

DuelSeries seriesFrom(const Arguments& arguments) {
    constexpr int mostTrials = 1'000'000;
    DuelSeries series;
    series.count = arguments.integer("count", series.count, 1, mostTrials);
    series.seed = arguments.seed(series.seed);
    if (arguments.has("boxes"))
        series.boxes = arguments.integer("boxes", 0, 1, maxBoxes);
    if (arguments.has("bombs"))
        series.bombs = arguments.integer("bombs", 0, 0, maxBombs);
    series.needBombs = arguments.has("need-bombs");
    return series;
}

void refuseUnusedOptions(const Arguments& arguments) {
    if (arguments.has("puzzle"))
        arguments.refuse({"boxes", "bombs", "need-bombs", "labels", "solver-dialect", "return", "return-open",
                          "path-style", "path-pattern", "objective", "scan"},
                         Text::tr("The puzzle “%1” has no such option.").arg("rotation"));
    if (arguments.operands().isEmpty())
        arguments.refuse(namesOf(readingOptions()),
                         Text::tr("It is for reading maps from files, but none were given."));
    else
        arguments.refuse({"count", "boxes", "bombs", "need-bombs"},
                         Text::tr("It is for generated maps, but files were given."));
    if (!arguments.has("scan"))
        arguments.refuse({"skip", "camera-range"}, Text::tr("This needs --scan."));
    if (!arguments.has("labels"))
        arguments.refuse({"box-labels", "exit-labels"}, Text::tr("This needs --labels."));
}

DuelOptions duelOptionsFrom(const Arguments& arguments) {
    DuelOptions options;
    options.solver = {valueOrThrow(SolverCommand::parse(arguments.requiredText("solver"))),
                      durationFrom(arguments, "timeout", options.solver.timeout, 0.001),
                      arguments.has("stdin")};
    if (arguments.choice("puzzle", {"rotation"}))
        options.game = DuelGame::Rotation;
    options.series = seriesFrom(arguments);
    options.overrides = overridesFrom(arguments);
    options.format = formatFrom(arguments, "solver-dialect");
    options.labelled = arguments.has("labels");
    options.returnSetting = options.overrides.returnSetting.value_or(options.returnSetting);
    options.returnSetting.open = options.overrides.returnOpen;
    options.pathStyle = pathStyleFrom(arguments);
    options.pathPattern = pathPatternFrom(arguments);
    if (arguments.has("scan"))
        options.scan = solveOptionsFrom(arguments).scanOptions();
    options.effort = effortFrom(arguments);
    options.ranking = rankingFrom(arguments);
    options.reportsWorse = !arguments.has("ignore-worse");
    options.shrinkTime = durationFrom(arguments, "shrink-time", options.shrinkTime, 0);
    refuseUnusedOptions(arguments);
    if (!arguments.operands().isEmpty())
        options.maps = collectMaps(arguments);
    options.runner = runnerOptionsFrom(arguments);
    return options;
}

struct ListedFinding {
    FindingKind kind = FindingKind::IllegalPath;
    QString cause;
    QJsonObject json;
    QString text;
};

ListedFinding listed(const DuelTrial& trial, const DuelFinding& finding, const FindingFiles& files) {
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    const QString place = files.input.isEmpty() ? trial.source : displayName(files.input);
    QString text = QStringLiteral("%1  %2  (%3)\n    %4\n")
                       .arg(nameOf(finding.kind), place, sizeText(finding), finding.message);
    if (files.input.isEmpty())
        text += "    " + finding.input.text.trimmed().replace('\n', "\n    ") + '\n';
    if (finding.kind == FindingKind::Unreadable)
        text +=
            Text::tr("It printed:") + "\n    " +
            QString(finding.output).remove(QRegularExpression(R"([^\P{Cc}\n\t])")).replace('\n', "\n    ") +
            '\n';
    return {finding.kind,
            finding.cause,
            {{"kind", codeOf(finding.kind)},
             {"file", orNull(files.input)},
             {"plans_file", orNull(files.details)},
             {"unshrunk_file", orNull(files.original)},
             {"message", finding.message},
             {"trial", trial.index},
             {"source", trial.source},
             {"unreadable", finding.kind == FindingKind::Unreadable},
             {"output", finding.output},
             {"input", finding.input.text}},
            text};
}

void printFindings(QList<ListedFinding> findings, const DuelTotals& totals, bool asJson) {
    std::ranges::stable_sort(
        findings, {}, [](const ListedFinding& finding) { return std::pair(finding.kind, finding.cause); });
    QJsonArray array;
    QString text;
    QStringList causes;
    for (ListedFinding& finding : findings) {
        if (causes.isEmpty() || causes.last() != finding.cause) {
            causes << finding.cause;
            if (const auto count = std::ranges::count(findings, finding.cause, &ListedFinding::cause);
                count > 1)
                text += (text.isEmpty() ? "" : "\n") + Text::tr("These %1 findings look alike:").arg(count) +
                        '\n';
            else if (!text.isEmpty())
                text += '\n';
        }
        finding.json["group"] = causes.size() - 1;
        array << finding.json;
        text += finding.text;
    }
    if (asJson)
        printJson({{"findings", array},
                   {"trials", totals.trials},
                   {"passed", totals.passed},
                   {"better", totals.beatUs},
                   {"skipped", totals.skipped},
                   {"labels_dropped", totals.droppedLabels},
                   {"cancelled", bool(interruptFlag())}});
    else
        printLine(text + (text.isEmpty() ? "" : "\n") + describe(totals));
}

ExitStatus runDuelCommand(const Arguments& arguments) {
    const DuelOptions options = duelOptionsFrom(arguments);
    const QString folder = makeOutputFolder(arguments);
    interruptOnTermination();

    QList<ListedFinding> findings;
    DuelTotals totals;
    std::optional<Failure> saveFailure;
    throwIfFailed(runDuel(options, [&](const DuelTrial& trial) {
        totals.add(trial);
        if (trial.outcome == DuelTrial::Outcome::Skipped)
            warn(Text::tr("Skipped %1: %2").arg(trial.source, trial.remark));
        if (trial.finding) {
            const Expected<FindingFiles> files =
                folder.isEmpty() ? FindingFiles{} : saveFinding(folder, trial.index, *trial.finding);
            if (!files)
                saveFailure = files.failure();
            findings << listed(trial, *trial.finding, files ? *files : FindingFiles{});
        }
        showProgress(Text::tr("%1 of %2 tried, findings: %3. Ctrl+C stops.")
                         .arg(totals.trials)
                         .arg(options.trialCount())
                         .arg(totals.failed));
        return !saveFailure;
    }));
    printFindings(findings, totals, arguments.has("json"));
    throwIfFailed(saveFailure);
    if (totals.droppedLabels > 0)
        warn(Text::tr("The maps' labels were left out. --labels plays with them."));
    if (interruptFlag())
        warn(Text::tr("Stopped after %1 of %2.").arg(totals.trials).arg(options.trialCount()));
    else if (totals.skipped == totals.trials)
        throw BadInput{Text::tr("Every map was skipped, so the solver was never tried.")};
    return findings.isEmpty() && !interruptFlag() ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

Command duelCommand() {
    Options forMaps = mapOptions();
    forMaps.removeIf(
        [](const Option& option) { return option.name == "heading" || option.name == "return"; });
    Options forRoutes = scanOptions();
    forRoutes.removeIf([](const Option& option) { return option.name.endsWith("scan"); });
    forRoutes.prepend(
        {"scan", {}, Text::tr("Judge each answer as a recognition route, alone or with a plan after it.")});
    return {
        "duel",
        "[FILE_OR_DIR…]",
        Text::tr("Run your solver against ours, and shrink each map on which it fails."),
        Options{
            {"solver", "COMMAND",
             Text::tr("Your solver, which prints a path, or nothing or “no solution”. {map} stands for the "
                      "map's file. No shell is used.")},
            {"out", "DIR", Text::tr("Save each finding's shrunk map there.")},
            {"count", "N", Text::tr("How many maps to generate if no files are given; the default is 20.")},
            {"seed", "N", Text::tr("The same seed gives the same maps; the default is 1.")},
            {"boxes", "N", Text::tr("Boxes on each generated map; by default from 1 to 3.")},
            {"bombs", "N", Text::tr("Bombs on each generated map; by default from 0 to 2.")},
            {"need-bombs", {}, Text::tr("Generate only maps that cannot be solved without their bombs.")},
            {"stdin", {}, Text::tr("Give the map on standard input, as is done anyway without {map}.")},
            {"solver-dialect", "FORM",
             Text::tr("The form of map that your solver reads: any of convert --to.")},
            {"labels",
             {},
             Text::tr("Play with labels. They replace {box_labels} and {exit_labels} in the command, or else "
                      "follow the grid.")},
            {"return", "start|none|X,Y", Text::tr("Where the car must end; the default is none.")},
            {"path-style", "lower-push|lurd|plain|auto",
             Text::tr("What case means in your solver's paths; the default is auto.")},
            pathPatternOption(),
            {"timeout", "SECONDS", Text::tr("How long your solver may take for one map; the default is 3.")},
            {"shrink-time", "SECONDS",
             Text::tr("How long to shrink each finding; the default is 20, and 0 does not shrink.")},
            {"ignore-worse", {}, Text::tr("Do not report plans that are legal but cost more than ours.")},
            {"puzzle", "rotation", Text::tr("Test a program for UVa problem 1343 instead.")}} +
            forRoutes + jsonOption() + effortOptions() + rankingOptions() + forMaps,
        {"duel --solver \"python my_solver.py {map}\" --count 50 --seed 1 --out findings",
         "duel maps --solver ./my_solver --solver-dialect letters --ignore-worse",
         "duel --puzzle rotation --solver ./uva1343 --out findings"},
        runDuelCommand};
}

} // namespace sokoscope::cli
