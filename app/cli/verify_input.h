#pragma once

#include "analysis/diagnosis/causes.h"
#include "cli/path_options.h"

namespace sokoscope::cli {

/// What `verify` is asked to judge.
struct VerifyInput {
    LoadedMap map;
    PathReading path;
    std::optional<Cause> otherFrame; ///< Of the log, on which the path works.
};

/// Without `--path` or `--path-file`, the map's file must be a log that holds the path too.
VerifyInput verifyInputFrom(const Arguments& arguments);

} // namespace sokoscope::cli
