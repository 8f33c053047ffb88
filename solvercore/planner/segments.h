// A path as the straight stretches that a car's firmware drives.

#pragma once

#include "planner/result.h"

#include <span>

namespace sokoscope {

/// A straight stretch that the car drives in one go. The waypoints are the start and each segment's `to`.
struct Segment {
    Cell from;
    Cell to;
    Step step;
    int firstStep = 0; ///< The steps driven before it.
    int length = 0;

    int endStep() const { return firstStep + length; }
};

/// Splits a legal path at each turn, where driving changes to pushing or back, and at each stop that is read.
template <class Visit>
void forEachSegment(Cell start, std::string_view path, std::span<const Stop> stops, Visit visit) {
    Segment segment{.from = start, .to = start};
    for (const char letter : path) {
        segment.step = Step::of(letter).value_or(Step{});
        segment.to = segment.to + segment.step.direction;
        ++segment.length;
        const int driven = segment.endStep();
        const auto next = static_cast<std::size_t>(driven);
        const auto isHere = [driven](const Stop& stop) { return !stop.skipped && stop.step == driven; };
        if (next < path.size() && path[next] == letter && std::none_of(stops.begin(), stops.end(), isHere))
            continue;
        visit(segment);
        segment = {.from = segment.to, .to = segment.to, .firstStep = driven};
    }
}

} // namespace sokoscope
