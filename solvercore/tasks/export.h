#pragma once

#include "formats/maps/map_overrides.h"
#include "formats/paths/path_export.h"
#include "formats/paths/path_reader.h"
#include "tasks/solve_options.h"

namespace sokoscope {

struct ExportOptions {
    std::optional<PathReading> path; ///< Empty: the planner's.
    PathFormat format = PathFormat::Path;
    std::optional<double> carWidth; ///< See `exportPath`.
};

struct ExportedText {
    QString text;
    QString fault;             ///< Why the path does not solve the map, if it does not.
    bool givesUpBoxes = false; ///< It is the planner's best score, for want of a whole plan.
};

/// A path of the map in a form for the car, with its stops. A given path has some under
/// ScanChoice::Always, or if it is a mecanum car's and names them. Fails for a path with an illegal step, or
/// if the planner finds none.
Expected<ExportedText> exportForMap(const LoadedMap& map, const ExportOptions& asked,
                                    const SolveOptions& options, const std::atomic<bool>* cancelled);

} // namespace sokoscope
