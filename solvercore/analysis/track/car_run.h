#pragma once

#include "analysis/track/driven_path.h"
#include "analysis/track/robot_fit.h"

#include <memory>

namespace sokoscope {

/// What a run is judged against.
struct RunSetting {
    Board start;
    ReturnRule returnRule;
    std::shared_ptr<const Frames> plan; ///< Null if there is none.
    RobotProfile robot;
    FollowOptions follow;

    PlannedRoute route() const { return plan ? PlannedRoute(*plan, robot) : PlannedRoute(); }
};

/// One attempt of a real car at a map. Its clock begins at its first pose.
struct CarRun {
    RunSetting setting;
    std::vector<Pose> poses; ///< Smoothed. There is at least one.
    std::vector<float> speeds;
    DrivenPath driven;
    PlannedRoute route;
    Following following;
    std::optional<RobotFit> fit;
    double setsOff = 0; ///< When the car first moves.
    double halts = 0;   ///< When it last moves.

    double driveSeconds() const { return halts - setsOff; }

    Frames frames() const { return driven.path.playOn(setting.start, setting.returnRule); }

    /// Of a leg of the plan, with the wait at its end. Empty if the car did not get through it.
    std::optional<double> secondsOfLeg(std::size_t leg) const;

    /// Where the plan would have the car at that time of the run. Empty if there is no plan.
    std::optional<Pose> plannedPose(double seconds) const;
};

/// How many of the first poses have one clock and no jump back to where they began, as a reset would make.
int posesBeforeReset(Poses poses);

/// How many of the first smoothed poses are one run. It is over when the car rests at its start, after it has
/// delivered everything or has left its plan.
int posesOfFirstRun(Poses poses, const RunSetting& setting);

/// The poses are smoothed, and there is at least one.
CarRun judgeRun(Poses poses, const RunSetting& setting);

} // namespace sokoscope
