#include "cli/path_options.h"

#include "cli/console.h"
#include "formats/text_file.h"

namespace sokoscope::cli {

Options pathOptions() {
    return {{"path", "PATH", Text::tr("The path: letters, run lengths, waypoints or <PATH,row,col> frames.")},
            {"path-file", "FILE", Text::tr("Read the path from this file; - is standard input.")},
            {"path-style", "STYLE",
             Text::tr("lower-push or seed: lower case pushes. lurd: upper case pushes. plain: case means "
                      "nothing. auto (default): the one that fits best.")}};
}

std::optional<PathStyle> pathStyleFrom(const Arguments& arguments) {
    return arguments.code("path-style", allPathStyles,
                          {{"lower-push", PathStyle::LowerPush}, {"auto", std::nullopt}});
}

std::optional<PathReading> loadPath(const Arguments& arguments, const Board& start,
                                    const ReturnRule& returnRule) {
    const std::optional<PathStyle> style = pathStyleFrom(arguments);
    const bool inFile = arguments.has("path-file");
    if (!inFile && !arguments.has("path"))
        return std::nullopt;
    if (inFile && arguments.has("path"))
        throw BadInput{Text::tr("Give --path or --path-file, not both.")};
    const QString fileName = arguments.text("path-file");
    if (fileName == "-" && arguments.operands().contains("-"))
        throw BadInput{Text::tr("The map and the path cannot both come from standard input.")};

    const QString text = inFile ? valueOrThrow(readTextFile(fileName)) : arguments.text("path");
    Expected<PathReading> reading = readPath(text, start, returnRule, style);
    if (!reading)
        throw inFile ? BadInput{displayName(fileName) + ": " + reading.error()}
                     : badOption("path", reading.error());
    for (const QString& note : reading->notes)
        warn(note);
    return std::move(*reading);
}

} // namespace sokoscope::cli
