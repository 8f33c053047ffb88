#pragma once

#include "analysis/frames.h"
#include "analysis/track/pose.h"

namespace sokoscope {

/// Real cars slide and stop at corners, so a robot that turns counts as a mecanum car with its figures.
RobotProfile asRealCar(RobotProfile robot);

/// A leg of a plan, as a real car is held against it.
struct RouteLeg {
    Leg leg;
    Stretch line;
    Bitboard walls;           ///< Those that stand when it is over.
    double driveSeconds = 0;  ///< By the robot's figures, from rest to rest.
    double waitSeconds = 0;   ///< At its end: for a blast, and for reads with their turns.
    bool hasEvent = false;    ///< A blast or a read ends it.
    bool leavesBoxes = false; ///< Some are still to be delivered while it is driven.
};

/// The legs of a plan's legal steps.
struct PlannedRoute {
    PlannedRoute() = default;
    PlannedRoute(const Frames& plan, const RobotProfile& robot);

    std::vector<RouteLeg> legs;

    /// The map has labels, and the plan does not say where they are read. So the car may wait in any cell.
    bool hasUnknownReads = false;
};

/// Where a car that keeps exactly to the robot's figures is, that long after it has set off.
Pose plannedPoseAt(const Frames& plan, const RobotProfile& robot, double seconds);

} // namespace sokoscope
