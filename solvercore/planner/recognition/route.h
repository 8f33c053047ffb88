// A route as the search keeps it, and how it becomes the result that the caller sees.

#pragma once

#include "planner/recognition/approaches.h"
#include "planner/recognition/tuning.h"

namespace sokoscope::planner {

using ScanMoves = FixedVector<ScanMove, tuning::routes::maxMoves>;

/// A complete recognition route, as the search found it.
struct Route {
    ScanMoves moves;
    ScanState end;
    Score cost = 0;
    Score planEstimate = 0; ///< The estimate of the plan after it.

    /// It is a mecanum car's tour: a move with no pushes is a stop, at which it faces that way and reads.
    bool stopsToRead = false;

    Score expectedTotal() const { return cost + planEstimate; }
};

/// The board as the route leaves it. Its bombs may have swapped numbers.
Board boardAfter(const Request& request, const ScanState& end);

/// The route's letters, with stops, cost and end taken from the plain rules. False if they reject it.
bool writeOut(const Route& route, const Request& request, Arena arena, Monitor& monitor,
              Recognition& recognition);

} // namespace sokoscope::planner
