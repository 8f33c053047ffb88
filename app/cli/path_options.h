#pragma once

#include "cli/map_options.h"
#include "formats/paths/path_reader.h"

namespace sokoscope::cli {

/// `--path`, `--path-file`, `--path-style`, `--path-pattern` and `--run-index`.
Options pathOptions();
Option pathPatternOption();

/// Empty for `auto`.
std::optional<PathStyle> pathStyleFrom(const Arguments& arguments);

/// Empty if none is given.
QString pathPatternFrom(const Arguments& arguments);

/// A text that holds a path, and where it came from.
struct PathInput {
    QString fileName; ///< Empty for `--path`.
    QString text;
    PathLog log;
};

/// Empty if neither `--path` nor `--path-file` is given.
std::optional<PathInput> pathInputFrom(const Arguments& arguments);

PathOptions pathOptionsFrom(const Arguments& arguments, const MapReading& map);

/// The reader's notes go to standard error.
PathReading loadPath(const PathInput& input, const LoadedMap& map, const PathOptions& options);

} // namespace sokoscope::cli
