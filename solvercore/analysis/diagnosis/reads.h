#pragma once

#include "analysis/frames.h"
#include "planner/request.h"
#include "planner/result.h"

namespace sokoscope {

/// What a camera on the car reads along any path.
struct Reads {
    NumberSet unreadBoxes; ///< Never read, on the whole path.
    NumberSet unreadExits;

    /// What is left unread is an allowed skip.
    bool complete = false;

    /// Where recognition is over: at the last read, or, on a path that goes on to deliver, at the first read
    /// that leaves only an allowed skip.
    int routeEnd = 0;

    /// Those up to `routeEnd` in order, then the skipped ones if the reads are complete.
    std::vector<Stop> stops;
};

Reads readsOf(const Frames& frames, const ScanOptions& options);

/// Any path as a route, whether or not it reads enough. It has at most `maxPlannedSteps`.
Recognition asRoute(const Frames& frames, const ScanOptions& options);

} // namespace sokoscope
