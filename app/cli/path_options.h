#pragma once

#include "cli/map_options.h"
#include "formats/paths/path_reader.h"

namespace sokoscope::cli {

/// `--path`, `--path-file` and `--path-style`.
Options pathOptions();

/// Empty for `auto`.
std::optional<PathStyle> pathStyleFrom(const Arguments& arguments);

/// Empty if neither `--path` nor `--path-file` is given. The reader's notes go to standard error.
std::optional<PathReading> loadPath(const Arguments& arguments, const Board& start,
                                    const ReturnRule& returnRule);

} // namespace sokoscope::cli
