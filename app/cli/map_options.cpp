#include "cli/map_options.h"

#include "cli/console.h"
#include "formats/input_limits.h"
#include "formats/maps/map_values.h"
#include "formats/text_file.h"

namespace sokoscope::cli {

namespace {

template <class T>
std::optional<T> parsedOption(const Arguments& arguments, const QString& name,
                              Expected<T> (*parse)(const QString&)) {
    if (!arguments.has(name))
        return std::nullopt;
    const Expected<T> value = parse(arguments.text(name));
    if (!value)
        throw badOption(name, value.error());
    return *value;
}

} // namespace

Options readingOptions() {
    return {
        {"box-labels", "LIST",
         Text::tr("The boxes' labels in reading order, such as 3,0,? where ? is unread.")},
        {"exit-labels", "LIST", Text::tr("The exits' labels in reading order.")},
        {"car", "X,Y", Text::tr("Where the car starts. On a map without one the default is 1,6.")},
        {"dialect", "NAME",
         Text::tr("What the symbols mean: standard, letters, numbers, numbers-swapped or xsb.")},
        {"orientation", "NAME",
         Text::tr("How to turn the rows: as-written, clockwise, anticlockwise or transpose.")},
        {"border", "add|keep", Text::tr("Whether to put a border round the rows.")},
        {"map-index", "N", Text::tr("Which of the file's maps, counting from 0.")},
    };
}

Options mapOptions() {
    return readingOptions() +
           Options{
               {"heading", "WAY",
                Text::tr("Where the car points at the start: up, right, down or left. Without it the first "
                         "step is no turn.")},
               {"return", "start|none|X,Y",
                Text::tr("Where the car must end. The default is the file's setting, or start.")},
               {"return-open", {}, Text::tr("Lift the inner walls for the way home.")},
           };
}

MapOverrides overridesFrom(const Arguments& arguments) {
    MapOverrides overrides;
    overrides.read.dialect = arguments.code("dialect", allDialects);
    overrides.read.orientation = arguments.code("orientation", allOrientations);
    if (const std::optional<int> border = arguments.choice("border", {"add", "keep"}))
        overrides.read.addBorder = *border == 0;
    overrides.read.mapIndex = arguments.integer("map-index", 0, 0, maxMapsInFile - 1);
    overrides.read.car = parsedOption(arguments, "car", parseCell);
    if (arguments.has("box-labels"))
        overrides.boxLabels = arguments.text("box-labels");
    if (arguments.has("exit-labels"))
        overrides.exitLabels = arguments.text("exit-labels");
    overrides.returnSetting = parsedOption(arguments, "return", parseReturn);
    overrides.returnOpen = arguments.has("return-open") || arguments.has("contest");
    overrides.heading = arguments.code("heading", allDirections);
    return overrides;
}

MapReading loadMapWithFaults(const Arguments& arguments, const QString& fileName) {
    // A bad option is reported before a bad file, or a wait for standard input.
    overridesFrom(arguments);
    return readMap(arguments, valueOrThrow(MapSource::ofFile(fileName)), fileName);
}

MapReading readMap(const Arguments& arguments, const MapSource& source, const QString& fileName,
                   std::optional<int> mapIndex) {
    MapOverrides overrides = overridesFrom(arguments);
    if (mapIndex && !arguments.has("map-index"))
        overrides.read.mapIndex = *mapIndex;
    Expected<MapReading> read = readWithOverrides(source, overrides);
    if (!read)
        throw BadInput{inFile(fileName, read.error()).message};
    if (read->mapCount > 1 && !arguments.has("map-index"))
        read->notes.prepend(
            (mapIndex
                 ? Text::tr("It holds %1 maps, and the last before the run was taken. Choose with "
                            "--map-index 0 to %2.")
                 : Text::tr("It holds %1 maps, and the first was taken. Choose with --map-index 0 to %2."))
                .arg(read->mapCount)
                .arg(read->mapCount - 1));
    for (const QString& note : std::as_const(read->notes))
        warn(inFile(fileName, note).message);
    return *read;
}

LoadedMap loadMap(const Arguments& arguments, const QString& fileName) {
    return playable(arguments, loadMapWithFaults(arguments, fileName), fileName);
}

LoadedMap playable(const Arguments& arguments, const MapReading& reading, const QString& fileName) {
    Expected<LoadedMap> loaded = playableMap(reading, fileName, arguments.code("heading", allDirections));
    if (loaded)
        return std::move(*loaded);
    QStringList lines{loaded.error()};
    for (const ReadFault& fault : reading.faults) {
        if (fault.code == "ambiguous_symbol")
            lines << Text::tr("Run it again with --dialect xsb or --dialect standard.");
        else if (fault.code == codeOf(GridFaultCode::NoCar))
            lines << Text::tr("Column 1 has no free cell for it, so give one with --car X,Y.");
    }
    throw BadInput{lines.join('\n')};
}

std::shared_ptr<const MapCollection> collectMaps(const Arguments& arguments) {
    std::optional<int> onlyIndex;
    if (arguments.has("map-index"))
        onlyIndex = overridesFrom(arguments).read.mapIndex;
    auto maps = std::make_shared<const MapCollection>(arguments.operands(), onlyIndex);
    if (maps->count() == 0)
        throw BadInput{Text::tr("There are no files in %1.").arg(arguments.operands().join(", "))};
    return maps;
}

QStringList formatCodes() {
    QStringList codes;
    for (const MapFormatInfo& info : mapFormats())
        codes << info.code;
    return codes;
}

MapFormat formatFrom(const Arguments& arguments, const QString& name) {
    const std::optional<int> chosen = arguments.choice(name, formatCodes());
    return chosen ? mapFormats().at(*chosen).format : MapFormat::BareGrid;
}

} // namespace sokoscope::cli
