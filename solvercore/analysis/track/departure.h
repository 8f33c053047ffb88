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

struct FollowOptions {
    static constexpr double leastTolerance = 0.1;
    static constexpr double mostTolerance = 0.5;

    /// How far from the plan the car may be, in cells. Half a cell would already be another cell's push.
    double tolerance = 0.4;
    Bitboard startZone = ContestRules().startZone;

    /// How far its square may overlap a wall. No plan leaves any room beside a wall.
    double wallDepth() const { return 0.75 * tolerance; }
};

/// Where on its plan the car was at one pose.
struct PlanPlace {
    int leg = 0;
    bool hasReachedEnd = false;
};

/// A car's smoothed poses beside its plan.
struct FollowedDrive {
    Poses poses;
    const PlannedRoute& route;
    const FollowOptions& options;
    std::span<const PlanPlace> places; ///< For the first poses, of which there is at least one.
};

/// Names the fault, given that the car is first off its plan at the last of the places.
Departure departureOffTheLine(const FollowedDrive& drive);

/// Where one leg goes almost straight on into the next, a car that ends it in the wrong place stays on the
/// line. This finds the first such stop among the places.
std::optional<Departure> firstMisplacedStop(const FollowedDrive& drive);

/// The first rest among the places that is too long.
std::optional<Departure> firstLongRest(const FollowedDrive& drive);

} // namespace sokoscope
