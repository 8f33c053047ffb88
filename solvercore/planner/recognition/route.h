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
    std::optional<Score> planEstimate; ///< Of the plan after it, if a search has proposed it.

    /// It is a mecanum car's tour: a move with no pushes is a stop, at which it faces that way and reads.
    bool stopsToRead = false;

    bool pushes() const {
        return std::ranges::any_of(moves, [](ScanMove move) { return move.pushes > 0; });
    }

    Score expectedTotal() const { return cost + planEstimate.value_or(0); }
};

/// The board as the route leaves it. Its bombs may have swapped numbers.
Board boardAfter(const Request& request, const ScanState& end);

/// A route of stricter scan options, as one of this game. If `endsEarly`, it stops as soon as it has read
/// enough. Empty if it has too many moves.
std::optional<Route> routeAlong(std::string_view path, const ScanGame& game, const ScanPrices& prices,
                                bool endsEarly);

/// The route's letters, with stops, cost and end taken from the plain rules. False if they reject it.
bool writeOut(const Route& route, const Request& request, Arena arena, Monitor& monitor,
              Recognition& recognition);

} // namespace sokoscope::planner
