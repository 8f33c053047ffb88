#include "cli/path_options.h"

#include "cli/console.h"
#include "formats/input_limits.h"
#include "formats/text_file.h"
#include "planner/labels.h"
#include "text/messages.h"

namespace sokoscope::cli {

namespace {

BadInput badPath(const QString& fileName, const QString& message) {
    return fileName.isEmpty() ? badOption("path", message) : BadInput{inFile(fileName, message).message};
}

} // namespace

Options pathOptions() {
    return {
        {"path", "PATH", Text::tr("The path: letters, words, arrows or waypoints, in any text.")},
        {"path-file", "FILE", Text::tr("Read the path from this file; - is standard input.")},
        {"path-style", "STYLE",
         Text::tr("lower-push or seed: lower case pushes. lurd: upper case pushes. plain: case means "
                  "nothing. auto (default): the one that fits best.")},
        pathPatternOption(),
        {"run-index", "N", Text::tr("Which of the log's runs, counting from 0; the default is the last.")}};
}

Option pathPatternOption() {
    return {"path-pattern", "REGEX",
            Text::tr("Pick the waypoints out of any text, by groups named x and y, or row and col.")};
}

std::optional<PathStyle> pathStyleFrom(const Arguments& arguments) {
    return arguments.code("path-style", allPathStyles,
                          {{"lower-push", PathStyle::LowerPush}, {"auto", std::nullopt}});
}

QString pathPatternFrom(const Arguments& arguments) {
    QString pattern = arguments.text("path-pattern");
    if (const std::optional<Failure> failure = faultOfPattern(pattern);
        failure && arguments.has("path-pattern"))
        throw badOption("path-pattern", failure->message);
    return pattern;
}

std::optional<PathInput> pathInputFrom(const Arguments& arguments) {
    const QString pattern = pathPatternFrom(arguments);
    const bool fromFile = arguments.has("path-file");
    if (!fromFile && !arguments.has("path"))
        return std::nullopt;
    if (fromFile && arguments.has("path"))
        throw BadInput{Text::tr("Give --path or --path-file, not both.")};
    const QString fileName = arguments.text("path-file");
    if (fileName == "-" && arguments.operands().contains("-"))
        throw BadInput{Text::tr("The map and the path cannot both come from standard input.")};

    const QString text =
        fromFile ? valueOrThrow(readTextFile(fileName, decodeCapture)) : arguments.text("path");
    const Expected<PathLog> log = PathLog::ofText(text, pattern);
    if (!log)
        throw badPath(fileName, pattern.isEmpty()
                                    ? paragraph({log.error(), Text::tr("--path-pattern reads other forms.")})
                                    : log.error());
    return PathInput{fileName, text, *log};
}

PathOptions pathOptionsFrom(const Arguments& arguments, const MapReading& map) {
    PathOptions options{PathFrame::ofFile(map), pathStyleFrom(arguments)};
    if (arguments.has("run-index"))
        options.runIndex = arguments.integer("run-index", 0, 0, maxItemsInLog);
    return options;
}

PathReading loadPath(const PathInput& input, const LoadedMap& map, const PathOptions& options) {
    Expected<PathReading> reading = input.log.read(recoverLabels(map.board).board, map.returnRule, options);
    if (!reading)
        throw badPath(input.fileName, reading.error());
    if (reading->runCount > 1 && !options.runIndex)
        reading->notes.prepend(
            Text::tr(
                "It holds %1 runs, and the last was taken, from line %2. Choose with --run-index 0 to %3.")
                .arg(reading->runCount)
                .arg(reading->firstLine)
                .arg(reading->runCount - 1));
    for (const QString& note : std::as_const(reading->notes))
        warn(note);
    if (const std::optional<PathCut>& cut = reading->cut)
        warn(input.fileName.isEmpty() ? cut->text()
                                      : inFile(input.fileName, cut->text(), cut->place.line).message);
    return std::move(*reading);
}

} // namespace sokoscope::cli
