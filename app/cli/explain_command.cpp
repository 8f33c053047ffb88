#include "analysis/diagnosis/reads.h"
#include "analysis/whole_path.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/constraint_options.h"
#include "cli/path_options.h"
#include "cli/solve_options.h"
#include "cli/solve_report.h"
#include "formats/json/result_json.h"
#include "planner/labels.h"
#include "planner/mission.h"
#include "tasks/explain.h"
#include "text/cost_text.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"
#include "text/story/story_text.h"

namespace sokoscope::cli {

namespace {

Frames framesOfPlan(const Solved& solved) {
    const Result& result = solved.result;
    return wholeFrames(solved.request, result.recognition, result.plan ? &*result.plan : nullptr);
}

Frames framesOfGivenPath(const PathReading& reading, const Request& request) {
    const Board start = recoverLabels(request.board).board;
    if (!request.scan)
        return {start, reading.path, request.returnRule, {}, reading.legs};
    return withReads(reading.given().playOn(start, request.returnRule), *request.scan, request.ranking.robot);
}

QString blastMessage(const Frames& frames, const ExplainedBlast& explained) {
    const Solved& without = explained.without;
    return paragraph({purposeText(frames, explained.blast, &without.result),
                      worthText(frames, without.result, without.request.ranking)});
}

QJsonObject alternativeJson(const Solved& solved) {
    const Result& result = solved.result;
    const auto ifPlanned = [&](const QJsonValue& value) { return result.plan ? value : QJsonValue(); };
    return {{"status", codeOf(result.status)},
            {"reason", toJson(result.reason, reasonBoard(solved.request, result))},
            {"turns", ifPlanned(result.cost().turns)},
            {"steps", ifPlanned(result.cost().steps)},
            {"seconds", ifPlanned(result.cost().seconds(solved.request.ranking.robot))},
            {"returned", result.plan && result.plan->returned},
            {"path", ifPlanned(QString::fromStdString(framesOfPlan(solved).path()))}};
}

QJsonObject chapterJson(const Chapter& chapter, const RobotProfile& robot) {
    const auto orNull = [](std::optional<int> number) { return number ? QJsonValue(*number) : QJsonValue(); };
    return {{"kind", codeOf(chapter.kind)},
            {"from_step", chapter.from},
            {"to_step", chapter.to},
            {"turns", chapter.cost.turns},
            {"seconds", chapter.cost.seconds(robot)},
            {"message", titleOf(chapter)},
            {"box", orNull(chapter.box)},
            {"bomb", orNull(chapter.bomb)},
            {"exit", orNull(chapter.exit)},
            {"cell", toJson(chapter.end)}};
}

QJsonObject explanationJson(const Frames& frames, const Explanation& explanation, const RobotProfile& robot) {
    QJsonArray chapters;
    for (const Chapter& chapter : chaptersOf(frames))
        chapters << chapterJson(chapter, robot);
    QJsonArray blasts;
    for (const ExplainedBlast& explained : explanation.blasts)
        blasts << QJsonObject{{"bomb", explained.blast.bomb},
                              {"wall", toJson(explained.blast.wall)},
                              {"step", explained.blast.step},
                              {"message", blastMessage(frames, explained)},
                              {"without", alternativeJson(explained.without)}};
    QJsonArray firsts;
    for (int box = 0; const Solved& solved : explanation.firsts) {
        QJsonObject first = alternativeJson(solved);
        first["box"] = box++;
        firsts << first;
    }
    return {{"path", QString::fromStdString(frames.path())},
            {"valid", !frames.outcome().fault},
            {"turns", frames.outcome().cost.turns},
            {"steps", frames.outcome().cost.steps},
            {"chapters", chapters},
            {"blasts", blasts},
            {"firsts", firsts}};
}

QString explanationReport(const Frames& frames, const Explanation& explanation, const RobotProfile& robot) {
    QString text = '\n' + Text::tr("Chapters, with their steps") + '\n';
    for (const Chapter& chapter : chaptersOf(frames))
        text += "  " + padded(QString("%1–%2").arg(chapter.from + 1).arg(chapter.to), 9) + ' ' +
                padded(titleOf(chapter), 30) + ' ' + turnsAndSecondsText(chapter.cost, robot) + '\n';
    if (!explanation.blasts.empty())
        text += '\n' + Text::tr("What each blast is for") + '\n';
    for (const ExplainedBlast& explained : explanation.blasts)
        text += "  " + padded(bombText(explained.blast.bomb) + " → " + cellText(explained.blast.wall), 18) +
                ' ' + blastMessage(frames, explained) + '\n';
    text += '\n' + Text::tr("The best plan found with each box first") + '\n';
    for (int box = 0; const Solved& solved : explanation.firsts)
        text += "  " + padded(targetText(TargetKind::Box, box++), 9) + ' ' +
                outcomeText(solved.request, solved.result) + '\n';
    return text;
}

ExitStatus runExplain(const Arguments& arguments) {
    const QString fileName = arguments.operand("MAP");
    const MapReading map = loadMapWithFaults(arguments, fileName);
    const LoadedMap loaded = playable(arguments, map, fileName);
    SolveOptions options = solveOptionsFor(arguments, loaded.board);
    const std::optional<PathInput> given = pathInputFrom(arguments);
    const std::optional<PathReading> reading =
        given ? std::optional(loadPath(*given, loaded, pathOptionsFrom(arguments, map))) : std::nullopt;
    if (reading && options.scanChoice == ScanChoice::IfLabelled)
        options.scanChoice = reading->reads.empty() ? ScanChoice::Never : ScanChoice::Always;

    const Solved solved = solveMap(loaded.board, loaded.returnRule, options, &interruptFlag());
    const Result& result = solved.result;
    const Frames frames = reading ? framesOfGivenPath(*reading, solved.request) : framesOfPlan(solved);
    const bool hasPath = reading || result.plan;
    const Explanation explanation =
        hasPath ? explainPath(frames, solved, options.runnerOptions(&interruptFlag())) : Explanation();
    const QString verdict =
        hasPath ? verdictText(frames, options.ranking.robot) : reasonText(solved.request, result);

    if (arguments.has("json")) {
        QJsonObject json = explanationJson(frames, explanation, options.ranking.robot);
        json["status"] = codeOf(result.status);
        json["reason"] = toJson(result.reason, reasonBoard(solved.request, result));
        json["message"] = verdict;
        printJson(json);
    } else {
        print(boardDrawing(loaded.board) + '\n' + verdict + '\n' +
              (hasPath ? explanationReport(frames, explanation, options.ranking.robot) : QString()));
    }
    const bool succeeds = reading ? !frames.outcome().fault : result.plan.has_value();
    return succeeds && !interruptFlag() ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

Command explainCommand() {
    return {"explain",
            "MAP",
            Text::tr("Tell a plan in chapters, with what each blast is for and what other orders cost."),
            jsonOption() + pathOptions() + solveOptions() + Options{pinOption()} + mapOptions(),
            {"explain level3.txt", "explain level3.txt --path-file mine.txt --json"},
            runExplain};
}

} // namespace sokoscope::cli
