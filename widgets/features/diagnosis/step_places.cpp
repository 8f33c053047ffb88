#include "features/diagnosis/step_places.h"

namespace sokoscope {

QMap<int, StepRange> stepsOfLines(const PathReading& reading) {
    QMap<int, StepRange> steps;
    for (int step = 0; const TextPlace& place : reading.places) {
        StepRange& range = steps[place.line];
        range.last = ++step;
        if (range.first == 0)
            range.first = step;
    }
    return steps;
}

std::optional<int> stepAtCursor(const PathReading& reading, int offset, int line) {
    std::optional<int> found;
    int foundAt = -1;
    for (int step = 0; const TextPlace& place : reading.places) {
        ++step;
        const bool better = place.offset < offset ? place.offset >= foundAt || foundAt >= offset
                                                  : !found || place.offset == foundAt;
        if (place.line == line && better)
            std::tie(found, foundAt) = std::pair(step, place.offset);
    }
    return found;
}

} // namespace sokoscope
