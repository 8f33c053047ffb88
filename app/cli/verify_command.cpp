#include "cli/command.h"
#include "cli/console.h"
#include "cli/solve_options.h"
#include "cli/solve_report.h"
#include "cli/verify_input.h"
#include "formats/json/diagnosis_json.h"
#include "formats/paths/typed_path.h"
#include "planner/labels.h"
#include "tasks/verify.h"
#include "text/diagnosis/remarks.h"

namespace sokoscope::cli {

namespace {

std::optional<int> lineOfIllegalStep(const Frames& frames, const PathReading& reading) {
    const std::optional<TextPlace> place = reading.placeOfStep(frames.lastStep() + 1);
    return place ? std::optional(place->line) : std::nullopt;
}

void addReading(QJsonObject& json, const Frames& frames, const PathReading& reading) {
    const std::optional<int> line = lineOfIllegalStep(frames, reading);
    json["path"] = QString::fromStdString(reading.path);
    json["path_style"] = codeOf(reading.style);
    json["path_form"] = codeOf(reading.form);
    json["line"] = line ? *line : QJsonValue();
    json["runs"] = reading.runCount;
    json["run_index"] = reading.runIndex;
    json["cut"] = reading.cut
                      ? QJsonObject{{"line", reading.cut->place.line}, {"message", reading.cut->message}}
                      : QJsonValue();
}

void printRemarks(const Frames& frames, const Diagnosis& diagnosis, const PathReading& reading,
                  const SolveOptions& options) {
    if (reading.cut && !frames.illegalEvent())
        printLine(reading.cut->text());
    for (const PathRemark& remark :
         remarksOn(frames, diagnosis, options.ranking.robot, options.contestRules()))
        printLine(remark.text);
    if (const std::optional<int> line = lineOfIllegalStep(frames, reading);
        line && reading.places.back().line > 1)
        printLine(Text::tr("Step %1 comes from line %2.").arg(frames.lastStep() + 1).arg(*line));
    if (reading.form == PathForm::Letters)
        printLine(Text::tr("Path style: %1.").arg(codeOf(reading.style)));
    if (!frames.outcome().fault)
        return;
    const int step =
        diagnosis.winnability.firstLost ? diagnosis.winnability.firstLost->step : frames.lastStep();
    printLine();
    printLine(Text::tr("After step %1:").arg(step));
    printLine(boardDrawing(frames.boardAt(step)));
}

void showAuditProgress(const Diagnosis& soFar) {
    if (soFar.labellings)
        showProgress(Text::tr("Labelling %1").arg(soFar.labellings->checked));
}

ExitStatus runVerify(const Arguments& arguments) {
    const SolveOptions options = solveOptionsFrom(arguments);
    const auto [map, reading, otherFrame] = verifyInputFrom(arguments);
    const RobotProfile& robot = options.ranking.robot;
    const bool scans = arguments.has("scan") || (!reading.reads.empty() && !arguments.has("no-scan"));
    const Board start = recoverLabels(map.board).board;
    const Frames frames =
        scans ? withReads(reading.given().playOn(start, map.returnRule), options.scanOptions(), robot)
              : Frames(start, reading.path, map.returnRule, {}, reading.legs);
    const bool guessed = !pathStyleFrom(arguments);
    const VerifyOptions asked{.trialStyle = trialStyleFor(reading.style, guessed),
                              .scans = scans,
                              .findsWaste = arguments.has("waste")};
    Diagnosis diagnosis = verifyPath(frames, asked, options, &interruptFlag(), showAuditProgress);
    if (otherFrame)
        diagnosis.causes.insert(diagnosis.causes.begin(), *otherFrame);
    const bool repairs = arguments.has("repair") && frames.outcome().fault;
    const auto [repaired, best] =
        repairs ? repairPath(frames, options, &interruptFlag(), diagnosis.winnability) : Repair();

    if (arguments.has("json")) {
        QJsonObject json = toJson(frames, diagnosis, robot);
        if (options.contest)
            json["start_zone_reads"] = startZoneReadsJson(frames, options.rules.startZone);
        addReading(json, frames, reading);
        if (arguments.has("repair"))
            json["repair"] = repaired ? toJson(*repaired, start.car, robot) : QJsonValue();
        if (arguments.has("repair") && options.contest)
            json["best_score"] = best ? bestScoreJson(*best, start, robot, options.rules) : QJsonValue();
        printJson(json);
    } else {
        printRemarks(frames, diagnosis, reading, options);
        if (repairs)
            printLine('\n' + (repaired
                                  ? describe(*repaired, robot) + '\n' + typedPath(start.car, repaired->path)
                                  : Text::tr("No repair was found.")));
        if (best)
            printLine('\n' + bestScoreText(*best, start.boxes.size(), robot, options.rules) + '\n' +
                      typedPath(start.car, best->path));
    }
    return frames.outcome().fault ? ExitStatus::No : ExitStatus::Success;
}

} // namespace

Command verifyCommand() {
    const Options extras{
        {"repair", {}, Text::tr("Keep the longest prefix that can still win, and solve from there.")},
        {"waste",
         {},
         Text::tr(
             "For a path that delivers everything, show where it wastes turns, or a mecanum car's time.")}};
    return {
        "verify",
        "MAP",
        Text::tr("Judge a path from any solver: its illegal step, where it was lost, and the likely cause."),
        pathOptions() + extras + mapOptions() + scanOptions() + effortOptions() + rankingOptions() +
            contestOptions() + jsonOption(),
        {"verify map.txt --path RRrrDD --return none", "verify map.txt --path-file serial.log --repair",
         "verify serial.log --run-index 0", "verify map.txt --scan --path \"3R 2U L\" --json"},
        runVerify};
}

} // namespace sokoscope::cli
