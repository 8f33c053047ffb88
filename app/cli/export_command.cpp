#include "cli/command.h"
#include "cli/console.h"
#include "cli/output_file.h"
#include "cli/path_options.h"
#include "cli/solve_options.h"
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
    for (const char* option : {"straighten", "car-width"})
        if (arguments.has(option) && !formats[chosen].straightens)
            throw badOption(
                option, Text::tr("Letters cannot hold a straightened drive. Choose another form with --to."));
    return formats[chosen];
}

ExitStatus runExport(const Arguments& arguments) {
    ExportOptions asked{.format = pathFormatFrom(arguments).format};
    if (arguments.has("straighten") || arguments.has("car-width"))
        asked.carWidth = arguments.number("car-width", contestCarWidth, 0, contestCarWidth);
    const QString fileName = arguments.operand("MAP");
    const MapReading map = loadMapWithFaults(arguments, fileName);
    const LoadedMap loaded = playable(arguments, map, fileName);
    const PathOptions pathOptions = pathOptionsFrom(arguments, map);
    if (const std::optional<PathInput> input = pathInputFrom(arguments))
        asked.path = loadPath(*input, loaded, pathOptions);

    const Expected<ExportedText> exported = exportForMap(
        loaded, asked, solveOptionsFor(arguments, loaded.board), asked.path ? nullptr : &interruptFlag());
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
    const bool fails = asked.path ? asked.path->cut || !exported->fault.isEmpty() : exported->givesUpBoxes;
    return fails ? ExitStatus::No : ExitStatus::Success;
}

} // namespace

Command exportCommand() {
    const Options own{
        {"to", "FORM", Text::tr("path (default), lurd, segments, waypoints, frames, c or json.")},
        {"straighten",
         {},
         Text::tr("Between pushes and stops, drive at any angle that keeps the car clear.")},
        {"car-width", "CELLS",
         Text::tr("The same, for any width from 0 to 1: the contest's square of one cell must be clear.")},
        {"out", "FILE", Text::tr("Save it there instead of printing it.")}};
    return {"export",
            "MAP",
            Text::tr("Write the planner's drive, or a given path, in a form for the car."),
            own + pathOptions() + mapOptions() + solveOptions() + jsonOption(),
            {"export map.txt --to frames", "export map.txt --to c --straighten --out plan.h",
             "export map.txt --path RRrrDD --to waypoints"},
            runExport};
}

} // namespace sokoscope::cli
