#pragma once

#include "analysis/track/departure.h"

namespace sokoscope {

/// When the car drove a leg.
struct LegTimes {
    std::optional<double> begin;
    std::optional<double> halfway;
    std::optional<double> end; ///< The next leg's begin, so the wait is included.
    bool asPlanned = true;
};

struct Following {
    std::optional<Departure> departure; ///< The first. Only `FollowUntil::LastPose` finds it.
    std::vector<LegTimes> legs;         ///< Of each leg that the car has begun.
    std::vector<float> distances;       ///< For each pose, from the plan, in cells.
    double cellsFollowed = 0;           ///< Before the car first left the line, or finished.
    int posesOnPlan = 0;                ///< The same in poses.
};

enum class FollowUntil : std::uint8_t { LastPose, OffTheLine };

/// The poses are smoothed. With no legs there is nothing to follow, and no departure.
Following followPlan(Poses poses, const PlannedRoute& route, const FollowOptions& options,
                     FollowUntil until = FollowUntil::LastPose);

} // namespace sokoscope
