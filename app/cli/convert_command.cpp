#include "cli/command.h"
#include "cli/console.h"
#include "cli/map_options.h"
#include "io/map_values.h"
#include "io/map_writer.h"
#include "io/text_file.h"

#include <QFileInfo>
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

    const QString out = arguments.text("out");
    const bool toFile = arguments.has("out") && out != "-";
    if (toFile && QFileInfo::exists(out) && QFileInfo(out) == QFileInfo(fileName))
        throw badOption("out", Text::tr("That is the file being read, which is never overwritten."));
    if (toFile)
        throwIfFailed(saveFile(out, text.toUtf8()));
    if (arguments.has("json"))
        printJson({{"text", text},
                   {"rows", QJsonArray::fromStringList(gridRows(loaded.map.grid))},
                   {"notes", QJsonArray::fromStringList(loaded.notes)}});
    else if (!toFile)
        print(text);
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
