#include "cli/command.h"
#include "cli/console.h"
#include "cli/map_options.h"
#include "cli/output_file.h"
#include "formats/maps/map_values.h"
#include "formats/maps/map_writer.h"

#include <QJsonArray>

namespace sokoscope::cli {

namespace {

ExitStatus runConvert(const Arguments& arguments) {
    const QString fileName = arguments.operand("FILE");
    const MapFormat format = formatFrom(arguments, "to");
    LoadedMap loaded = loadMap(arguments, fileName);
    if (arguments.has("no-car"))
        loaded.map.grid = withoutCar(loaded.map.grid);
    const QString text = valueOrThrow(exportMap(loaded.map, format));

    const Grid& grid = loaded.map.grid;
    if (format == MapFormat::Turned && (grid.width() != maxWidth || grid.height() != maxHeight))
        warn(Text::tr(
            "Only a 16×12 map is turned back by itself. Read this one with --orientation clockwise."));
    if (!arguments.has("json") || !outputName(arguments).isEmpty())
        writeOutput(arguments, text);
    if (arguments.has("json"))
        printJson({{"text", text},
                   {"rows", QJsonArray::fromStringList(gridRows(grid))},
                   {"notes", QJsonArray::fromStringList(loaded.notes)}});
    return ExitStatus::Success;
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        "FILE",
        Text::tr("Write a map in another form."),
        Options{{"to", "FORM", Text::tr("One of: %1. The default is grid.").arg(formatCodes().join(", "))},
                {"no-car", {}, Text::tr("Leave the car out, as the organisers' files do.")},
                {"out", "FILE", Text::tr("Save it there instead of printing it.")}} +
            jsonOption() + mapOptions(),
        {"convert level.c --to grid", "convert serial.log --map-index 2 --to sokoscope --out level.txt",
         "convert level.txt --to numbers --no-car"},
        runConvert};
}

} // namespace sokoscope::cli
