#include "cli/command.h"
#include "cli/console.h"
#include "cli/output_file.h"
#include "cli/path_options.h"
#include "cli/solve_options.h"
#include "cli/track_options.h"
#include "cli/track_source.h"
#include "formats/json/track_json.h"
#include "formats/robot_file.h"
#include "formats/text_file.h"
#include "tasks/track/recording.h"
#include "tasks/track/track_reader.h"
#include "tasks/verify.h"
#include "text/cost_text.h"
#include "text/diagnosis/remarks.h"
#include "text/diagnosis/step_text.h"
#include "text/track/track_text.h"

#include <QFileInfo>
#include <QJsonArray>

namespace sokoscope::cli {

namespace {

TrackRequest trackRequestFrom(const Arguments& arguments, const SolveOptions& options) {
    TrackRequest request{.setup = trackSetupFrom(arguments),
                         .overrides = overridesFrom(arguments),
                         .pathPattern = pathPatternFrom(arguments),
                         .robot = options.ranking.robot};
    request.follow = {toleranceFrom(arguments, request.setup.axes), options.rules.startZone};
    if (QStringList{arguments.operand("SOURCE"), arguments.text("map"), arguments.text("path-file")}.count(
            "-") > 1)
        throw BadInput{Text::tr("Only one of the log, the map and the path can come from standard input.")};
    const std::optional<PathInput> path = pathInputFrom(arguments);
    if (!arguments.has("map")) {
        if (path)
            throw BadInput{Text::tr("A plan needs its map: give it with --map.")};
        return request;
    }
    const MapReading reading = loadMapWithFaults(arguments, arguments.text("map"));
    request.map = playable(arguments, reading, arguments.text("map"));
    request.overrides = {};
    if (path)
        request.plan = loadPath(*path, *request.map, pathOptionsFrom(arguments, reading)).given();
    return request;
}

/// Why the stream gives no run, if it gives none.
std::optional<QString> faultOfStream(const TrackReport& report, const QByteArray& bytes,
                                     const TrackSetup& setup) {
    if (bytes.isEmpty())
        return Text::tr("It is empty.");
    if (const std::optional<StreamFormat> other = findFormat(bytes);
        other && other->protocol != setup.protocol &&
        (report.channels.isEmpty() || other->protocol != Protocol::Text))
        return Text::tr("It holds no poses in that protocol. Try --protocol %1.")
            .arg(codeOf(other->protocol));
    if (report.channels.isEmpty() || report.counts.poses == 0)
        return Text::tr(
            "No poses were found. A pose is a line such as 120,3.5,-0.2,90 or a frame of floats.");
    const ChannelSummary& channel = report.channels.first();
    if (setup.name && channel.name != *setup.name)
        return Text::tr("No lines of numbers are named “%1”.").arg(excerpt(QString::fromUtf8(*setup.name)));
    if (!setup.fields.isEmpty() && report.areFieldsGuessed)
        return Text::tr("Its poses have %1 numbers, but --fields names %2. Use _ for a number to ignore.")
            .arg(channel.fields)
            .arg(setup.fields.size());
    if (report.found.runs.empty())
        return Text::tr("It holds no map that can be played, so give one with --map.");
    return std::nullopt;
}

void warnOfGuesses(const TrackReport& report, const TrackSetup& setup) {
    const LoggedRuns& found = report.found;
    if (report.areFieldsGuessed)
        warn(Text::tr("The numbers were taken as --fields %1.").arg(fieldsText(report.fields)));
    if (!setup.name && report.channels.size() > 1 && report.channels[0].name != report.channels[1].name)
        warn(
            Text::tr("The poses were read from the lines named “%1”, not “%2”. Choose with --name.")
                .arg(QString::fromUtf8(report.channels[0].name), QString::fromUtf8(report.channels[1].name)));
    if (found.betterAxes)
        warn(Text::tr("The poses fit better with %1.").arg(optionsText(*found.betterAxes)));
    else if (setup.guess != TrackSetup::Guess::Nothing)
        warn(Text::tr("The poses were taken as --unit %1.").arg(codeOf(found.axes.unit)));
    if (report.counts.areManyTorn())
        warn(tornWarning(report.counts));
    if (report.isFull || found.hasMoreRuns)
        warn(recordingIsFullText());
    for (std::size_t index = 0; index < found.runs.size(); ++index)
        for (const QString& note : found.runs[index].notes)
            warn(Text::tr("Run %1: %2").arg(index + 1).arg(note));
}

void printRun(const LoggedRun& logged, const Frames& frames, const Diagnosis& diagnosis,
              double cellCentimetres) {
    const CarRun& run = *logged.run;
    printLine(followingText(run, frames, cellCentimetres));
    if (const std::optional<Departure>& departure = run.following.departure)
        printLine(Text::tr("That was %1 into the run's poses.").arg(secondsText(departure->seconds)));
    if (logged.isPlanLogged)
        printLine(Text::tr("The plan is the one that the car printed."));
    printLine(verdictText(frames));
    if (const std::optional<FirstLostStep>& lost = diagnosis.winnability.firstLost)
        printLine(describe(*lost, frames));
    if (run.fit)
        printLine(describe(*run.fit));
    printLine(Text::tr("Path: %1").arg(QString::fromStdString(frames.path())));
}

void saveFittedRobot(const Arguments& arguments, const std::vector<LoggedRun>& runs) {
    const QString fileName = arguments.text("save-robot");
    const auto fitted = std::find_if(runs.rbegin(), runs.rend(),
                                     [](const LoggedRun& each) { return each.run->fit.has_value(); });
    if (fitted == runs.rend())
        throw badOption("save-robot", Text::tr("No run has enough legs of different lengths for a fit."));
    const CarRun& run = *fitted->run;
    throwIfFailed(
        saveFile(fileName,
                 robotFileBytes({QFileInfo(fileName).completeBaseName().simplified().left(maxRobotNameLength),
                                 run.fit->appliedTo(run.setting.robot)})));
}

ExitStatus runTrack(const Arguments& arguments) {
    const SolveOptions options = solveOptionsFrom(arguments);
    const QString source = arguments.operand("SOURCE");
    const TrackRequest request = trackRequestFrom(arguments, options);
    if (arguments.has("save-robot"))
        throwIfFailed(checkNotInput(arguments, arguments.requiredText("save-robot")));
    const QByteArray bytes = bytesOfSource(arguments, source);
    const TrackReport report = TrackReader().read(bytes, TrackReader::Stream::Ended, request);
    if (const std::optional<QString> fault = faultOfStream(report, bytes, request.setup))
        throw BadInput{inFile(source, *fault).message};
    warnOfGuesses(report, request.setup);

    const std::vector<LoggedRun>& runs = report.found.runs;
    const double cellCentimetres = report.found.axes.cellCentimetres;
    // The Ctrl+C that has ended a recording must not end the search for the losing step.
    const std::atomic<bool>* cancelled = interruptFlag() ? nullptr : &interruptFlag();
    QJsonArray runsJson;
    bool isSound = true;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const CarRun& run = *runs[index].run;
        const Frames frames = run.frames();
        const Diagnosis diagnosis = verifyPath(frames, {.lostStepOnly = true}, options, cancelled);
        isSound &= !frames.outcome().fault && !run.following.departure;
        if (arguments.has("json")) {
            runsJson.append(toJson(run, frames, diagnosis, cellCentimetres));
            continue;
        }
        printLine(Text::tr("Run %1 of %2: %3")
                      .arg(index + 1)
                      .arg(runs.size())
                      .arg(secondsText(run.driveSeconds())));
        printRun(runs[index], frames, diagnosis, cellCentimetres);
        printLine();
    }
    if (arguments.has("json"))
        printJson({{"runs", runsJson},
                   {"poses", report.counts.poses},
                   {"torn", report.counts.torn},
                   {"other", report.counts.other},
                   {"fields", fieldsText(report.fields)},
                   {"unit", codeOf(report.found.axes.unit)}});
    else
        printLine(describe(report.counts) + '\n' + approximationText());
    if (arguments.has("save-robot"))
        saveFittedRobot(arguments, runs);
    return isSound ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

Command trackCommand() {
    const Options own{
        {"map", "MAP",
         Text::tr("The map that was driven. The default is the last that the car printed before each run.")},
        {"save-robot", "FILE",
         Text::tr("Save the robot that was fitted to the last run, for --robot-file.")}};
    return {
        "track",
        "SOURCE",
        Text::tr(
            "Judge what a car really drove, from a log, a serial port, tcp://HOST:PORT or udp://HOST:PORT."),
        own + trackSetupOptions() + trackSourceOptions() + pathOptions() + mapOptions() + effortOptions() +
            rankingOptions() + contestOptions() + jsonOption(),
        {"track run.log --map map.txt --path-file plan.txt --fields t_ms,x,y,yaw --unit cm --contest",
         "track COM5 --baud 115200 --protocol justfloat --fields x,y,yaw --unit m --y-up --map map.txt",
         "track udp://0.0.0.0:8888 --map map.txt --save-robot our-car.json"},
        runTrack};
}

} // namespace sokoscope::cli
