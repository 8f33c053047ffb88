#pragma once

#include "formats/input_limits.h"
#include "formats/paths/path_reader.h"

#include <QCoreApplication>

namespace sokoscope::reading {

struct PathText {
    Q_DECLARE_TR_FUNCTIONS(PathText)

public:
    static Failure tooLong() {
        return {tr("The path is longer than the limit of %1 steps.").arg(maxPathSteps)};
    }
};

/// Whether a path solves the map, then how far it gets.
inline std::pair<bool, int> progressOf(const Expected<PathReading>& read, const Board& start,
                                       const ReturnRule& returnRule) {
    if (!read)
        return {false, -1};
    const Replay played = replay(start, read->path, returnRule);
    return {!played.fault, played.cost.steps};
}

struct PathInput {
    QString text; ///< In ASCII forms, with plain line ends.
    const Board& start;
    const ReturnRule& returnRule;
    std::optional<PathStyle> style; ///< Empty: whichever fits best.
};

/// Empty if the text has another shape; a failure if it has this one, but is broken.
using ShapeReading = std::optional<Expected<PathReading>>;

/// An entry of the list in path_reader.cpp.
using ShapeReader = ShapeReading(const PathInput& input);

/// The whole path in what `solve --json` printed, or in any object with a `path`. Other text stays as it is.
Expected<QString> unwrapJson(const QString& text);

/// Letters, with or without run lengths.
Expected<PathReading> readLetterPath(const PathInput& input);

} // namespace sokoscope::reading
