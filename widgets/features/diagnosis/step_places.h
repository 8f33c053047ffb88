// From a place in the text to a step of the path. `PathReading::placeOfStep` goes the other way.

#pragma once

#include "formats/paths/path_reader.h"

#include <QMap>

namespace sokoscope {

struct StepRange {
    int first = 0;
    int last = 0;
};

/// The steps that each line gives, for the lines that give any.
QMap<int, StepRange> stepsOfLines(const PathReading& reading);

/// The last step of the move or waypoint that the text's cursor is in or behind, on its own line.
std::optional<int> stepAtCursor(const PathReading& reading, int offset, int line);

} // namespace sokoscope
