#include "analysis/diagnosis/straighten.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/output_file.h"
#include "cli/path_options.h"
#include "cli/solve_options.h"
#include "planner/labels.h"
#include "tasks/export.h"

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

ExitStatus runExport(const Arguments& arguments) {
    ExportOptions asked{.format = pathFormatFrom(arguments).format};
    if (arguments.has("car-width"))
        asked.carWidth = arguments.number("car-width", 0, 0, maxCarWidth);
    const LoadedMap loaded = loadMap(arguments, arguments.operand("MAP"));
    if (const std::optional<PathReading> given =
            loadPath(arguments, recoverLabels(loaded.board).board, loaded.returnRule))
        asked.path = given->path;

    const Expected<ExportedText> exported =
        exportForMap(loaded, asked, solveOptionsFrom(arguments), asked.path ? nullptr : &interruptFlag());
    if (!exported) {
        warn(exported.error());
        if (arguments.has("json"))
            printJson({{"valid", false}, {"path", QJsonValue()}, {"message", exported.error()}});
        return ExitStatus::No;
    }
    if (!asked.path && interruptFlag())
        warn(Text::tr("The search was stopped, so this is the best plan so far."));
    if (!exported->fault.isEmpty())
        warn(exported->fault);
    writeOutput(arguments, exported->text);
    if (arguments.has("json") && !outputName(arguments).isEmpty())
        print(exported->text);
    return asked.path && !exported->fault.isEmpty() ? ExitStatus::No : ExitStatus::Success;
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
