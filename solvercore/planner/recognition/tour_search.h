// The search for a mecanum car's routes. That car must stop and turn to read a label, so passing a target is
// worth nothing, and a route is a tour of stops.

#pragma once

#include "planner/recognition/route.h"

namespace sokoscope::planner {

struct TourLimits {
    std::size_t width = 1;    ///< The tours extended for each number of moves.
    bool pushesBoxes = false; ///< Where that does some of the plan's work.
    int samples = 1;          ///< The labellings on which the end of a tour is priced.
    std::uint64_t work = 0;   ///< On the solve's total. Past it, the best tour is finished greedily.
};

/// Fills `routes` with routes that end differently, and returns those, the lowest expected total first.
/// Each makes all the pushes of `script` in their order; its other moves are ignored.
std::span<Route> searchTours(const Request& request, const ScanGame& game, const ScanMoves& script,
                             const TourLimits& limits, std::span<Route> routes, Arena arena,
                             Monitor& monitor);

} // namespace sokoscope::planner
