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

/// A robot that turns reads all that it passes. A mecanum car must stop to read, so it reads at the frames'
/// own stops if those can be; else at the places that cost it least, as `chooseReads` finds them.
/// Nothing is read from `options.noReadFrom` unless the path cannot do without.
Reads readsOf(const Frames& frames, const ScanOptions& options, const RobotProfile& robot = {});

/// The same frames, with the stops that `readsOf` finds.
Frames withReads(const Frames& frames, const ScanOptions& options, const RobotProfile& robot);

/// Those of the frames' own stops at which something is read from one of the cells.
std::vector<Stop> readsFrom(const Frames& frames, const Bitboard& cells);

bool isAllowedSkip(const NumberSet& boxes, const NumberSet& exits, SkipRule rule);

/// Any path as a route, whether or not it reads enough. It has at most `maxPlannedSteps`.
Recognition asRoute(const Frames& frames, const ScanOptions& options, const RobotProfile& robot = {});

} // namespace sokoscope
