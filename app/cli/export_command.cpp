#include "analysis/diagnosis/reads.h"
#include "analysis/diagnosis/straighten.h"
#include "analysis/whole_path.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/output_file.h"
#include "cli/path_options.h"
#include "cli/solve_options.h"
#include "formats/paths/path_export.h"
#include "planner/labels.h"
#include "text/diagnosis/step_text.h"

namespace sokoscope::cli {

namespace {

PathFormatInfo pathFormatFrom(const Arguments& arguments) {
    const QList<PathFormatInfo> formats = pathFormats();
    QStringList codes;
    for (const PathFormatInfo& format : formats)
        codes << format.code;
    const qsizetype json = codes.indexOf("json");
    const qsizetype chosen = arguments.choice("to", codes).value_or(arguments.has("json") ? json : 0);
    if (arguments.has("json") && chosen != json)
        throw badOption("json", Text::tr("It cannot go with --to %1.").arg(codes[chosen]));
    if (arguments.has("car-width") && !formats[chosen].straightens)
        throw badOption("car-width",
                        Text::tr("Letters cannot hold a straightened drive. Choose another form with --to."));
    return formats[chosen];
}

Expected<Frames> givenDrive(const Arguments& arguments, const Frames& frames) {
    if (frames.illegalEvent())
        return Failure{verdictText(frames)};
    if (frames.outcome().fault)
        warn(verdictText(frames));
    if (!arguments.has("scan"))
        return frames;
    return Frames(frames.start(), frames.path(), frames.returnRule(),
                  readsOf(frames, scanFrom(arguments)).stops);
}

Expected<Frames> plannedDrive(const Arguments& arguments, const LoadedMap& loaded, const Board& start) {
    const Request request = requestFrom(arguments, loaded);
    const Result result = SolveRunner(runnerOptionsFrom(arguments)).solve(request);
    const std::optional<Recognition>& recognition = result.recognition;
    if (!result.plan)
        return Failure{reasonText(request, result)};
    if (interruptFlag())
        warn(Text::tr("The search was stopped, so this is the best plan so far."));
    Frames frames(start, wholePath(recognition, &*result.plan), loaded.returnRule,
                  recognition ? std::span<const Stop>(recognition->stops) : std::span<const Stop>());
    if (frames.outcome().fault)
        warn(verdictText(frames));
    return frames;
}

ExitStatus runExport(const Arguments& arguments) {
    const PathFormatInfo format = pathFormatFrom(arguments);
    const double carWidth = arguments.number("car-width", 0, 0, maxCarWidth);
    const LoadedMap loaded = loadMap(arguments, arguments.operand("MAP"));
    const Board start = recoverLabels(loaded.board).board;
    const std::optional<PathReading> given = loadPath(arguments, start, loaded.returnRule);
    const Expected<Frames> drive = given
                                       ? givenDrive(arguments, Frames(start, given->path, loaded.returnRule))
                                       : plannedDrive(arguments, loaded, start);
    if (!drive) {
        warn(drive.error());
        if (arguments.has("json"))
            printJson({{"valid", false}, {"path", QJsonValue()}, {"message", drive.error()}});
        return ExitStatus::No;
    }
    const QString text = exportPath(*drive, format.format,
                                    arguments.has("car-width") ? std::optional(carWidth) : std::nullopt);
    writeOutput(arguments, text);
    if (arguments.has("json") && !outputName(arguments).isEmpty())
        print(text);
    return given && drive->outcome().fault ? ExitStatus::No : ExitStatus::Success;
}

} // namespace

Command exportCommand() {
    const Options own{
        {"to", "FORM", Text::tr("path (default), lurd, segments, waypoints, frames, c or json.")},
        {"car-width", "CELLS",
         Text::tr(
             "Straighten the drives between pushes to any angle that clears a car this wide, from 0 to 1.")},
        {"out", "FILE", Text::tr("Save it there instead of printing it.")}};
    return {"export",
            "MAP",
            Text::tr("Write the planner's drive, or a given path, in a form for the car."),
            own + pathOptions() + mapOptions() + solveOptions() + jsonOption(),
            {"export map.txt --to frames", "export map.txt --to c --car-width 0.8 --out plan.h",
             "export map.txt --path RRrrDD --to waypoints"},
            runExport};
}

} // namespace sokoscope::cli
