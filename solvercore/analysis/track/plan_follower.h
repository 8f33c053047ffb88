#pragma once

#include "analysis/track/planned_route.h"
#include "rules/contest.h"

namespace sokoscope {

enum class DepartureKind : std::uint8_t {
    Overshoot, ///< It ran past the leg's end.
    Short,     ///< It ended the leg early.
    Drift,     ///< It left the line sideways.
    Clip,      ///< Its square ran into a wall beside the line.
    WrongWay,  ///< It set off in another direction.
    Stall,     ///< It stood still for no reason of the plan's.
    StartZone, ///< It stood in the start zone for long enough to give the level up.
    Gap,       ///< No poses came for a while, and then it was off the plan.
    Unfinished ///< The poses end.
};

/// How the car failed to drive a leg as planned.
struct Departure {
    DepartureKind kind = DepartureKind::Unfinished;
    int leg = 0;        ///< From 0.
    double seconds = 0; ///< When it began.
    double until = 0;   ///< When it was at its worst.
    double cells = 0;   ///< Too far, too short, or to the right; negative to the left.
    Point at;           ///< Where the car was at the worst.
    std::optional<Cell> wall;
};

/// When the car drove a leg.
struct LegTimes {
    std::optional<double> begin;
    std::optional<double> halfway;
    std::optional<double> end; ///< The next leg's begin, so the wait is included.
    bool asPlanned = true;
};

struct FollowOptions {
    static constexpr double leastTolerance = 0.1;
    static constexpr double mostTolerance = 0.5;

    /// How far from the plan the car may be, in cells. Half a cell would already be another cell's push.
    double tolerance = 0.4;
    Bitboard startZone = ContestRules().startZone;

    /// How far its square may overlap a wall. No plan leaves any room beside a wall.
    double wallDepth() const { return 0.75 * tolerance; }

    bool operator==(const FollowOptions&) const = default;
};

struct Following {
    std::optional<Departure> departure; ///< The first.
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
