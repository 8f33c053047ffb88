#include "cli/command.h"
#include "cli/console.h"
#include "cli/path_options.h"
#include "cli/solve_options.h"
#include "cli/solve_report.h"
#include "formats/json/diagnosis_json.h"
#include "planner/labels.h"
#include "tasks/verify.h"
#include "text/diagnosis/remarks.h"

namespace sokoscope::cli {

namespace {

void printRemarks(const Frames& frames, const Diagnosis& diagnosis, const PathReading& reading) {
    for (const PathRemark& remark : remarksOn(frames, diagnosis))
        printLine(remark.text);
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

ExitStatus runVerify(const Arguments& arguments) {
    const LoadedMap loaded = loadMap(arguments, arguments.operand("MAP"));
    const Board start = recoverLabels(loaded.board).board;
    const SolveOptions options = solveOptionsFrom(arguments);
    const std::optional<PathReading> reading = loadPath(arguments, start, loaded.returnRule);
    if (!reading)
        throw BadInput{Text::tr("Give the path with --path or --path-file.")};

    const Frames frames(start, reading->path, loaded.returnRule);
    const bool guessed = !pathStyleFrom(arguments);
    const VerifyOptions asked{.trialStyle = trialStyleFor(reading->style, guessed),
                              .scans = arguments.has("scan"),
                              .findsWaste = arguments.has("waste")};
    const Diagnosis diagnosis = verifyPath(frames, asked, options, &interruptFlag());
    const bool repairs = arguments.has("repair") && frames.outcome().fault;
    const std::optional<Completion> repaired =
        repairs ? repairPath(frames, options, &interruptFlag(), diagnosis.winnability) : std::nullopt;

    if (arguments.has("json")) {
        QJsonObject json = toJson(frames, diagnosis);
        json["path_style"] = codeOf(reading->style);
        json["path_form"] = codeOf(reading->form);
        if (arguments.has("repair"))
            json["repair"] = repaired ? toJson(*repaired) : QJsonValue();
        printJson(json);
    } else {
        printRemarks(frames, diagnosis, *reading);
        if (repairs)
            printLine('\n' + (repaired ? describe(*repaired) + '\n' + QString::fromStdString(repaired->path)
                                       : Text::tr("No repair was found.")));
    }
    return frames.outcome().fault ? ExitStatus::No : ExitStatus::Success;
}

} // namespace

Command verifyCommand() {
    const Options extras{
        {"repair", {}, Text::tr("Keep the longest prefix that can still win, and solve from there.")},
        {"waste", {}, Text::tr("For a path that delivers everything, show where it wastes turns.")}};
    return {
        "verify",
        "MAP",
        Text::tr("Judge a path from any solver: its illegal step, where it was lost, and the likely cause."),
        pathOptions() + extras + mapOptions() + scanOptions() + effortOptions() + rankingOptions() +
            jsonOption(),
        {"verify map.txt --path RRrrDD --return none", "verify map.txt --path-file serial.log --repair",
         "verify map.txt --scan --path \"3R 2U L\" --json"},
        runVerify};
}

} // namespace sokoscope::cli
