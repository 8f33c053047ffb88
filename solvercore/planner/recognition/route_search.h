// The search for routes that read enough targets. It compares routes by estimates only; the judge looks
// closer.

#pragma once

#include "planner/recognition/route.h"

namespace sokoscope::planner {

enum class PushPolicy : std::uint8_t {
    Never,
    IfUseful, ///< Where that shortens the route or helps the plan.
    ToOpen,   ///< Some targets are shut in, so search on until a way to them is found.
};

struct RouteSearchLimits {
    PushPolicy pushes = PushPolicy::Never;
    std::size_t width = 1;  ///< The routes extended for each number of targets read.
    std::uint64_t work = 0; ///< On the solve's total. Past it a drive is finished greedily, and pushing ends.

    /// If given, routes make only its pushes, and end just as it does.
    const Route* model = nullptr;
};

struct RouteSearchOutcome {
    std::span<Route> routes;  ///< The lowest expected total first.
    bool started = false;     ///< False if the workspace is too small for any search.
    bool exhaustive = false;  ///< No wider search would find more.
    bool memoryBound = false; ///< The workspace allows no wider search.
    TargetBits unread = 0;    ///< What was left where the search got furthest.
    ScanMoves furthest;       ///< The way there.
};

/// A beam search, in layers by the number of targets read. It fills `routes` with routes that end
/// differently.
RouteSearchOutcome searchRoutes(const ScanGame& game, const ScanPrices& prices,
                                const RouteSearchLimits& limits, std::span<Route> routes, Arena arena,
                                Monitor& monitor);

} // namespace sokoscope::planner
