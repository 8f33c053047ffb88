#pragma once

#include "analysis/track/plan_follower.h"

namespace sokoscope {

/// The seconds that a real car takes: so many for each cell, and so many for each leg.
struct RobotFit {
    /// From the middle of one leg to the middle of the next, which is half of each and one stop.
    struct Sample {
        double cells = 0;
        double seconds = 0;
        bool isUsed = true; ///< False if it is far from the others, as when the car stopped to read.
    };

    double cellSeconds = 0;
    double legSeconds = 0;
    double errorSeconds = 0; ///< The root mean square, over the samples that are used.
    std::vector<Sample> samples;

    int usedSamples() const;

    /// With these two figures. A fit is a mecanum car's, so a robot that turns becomes one.
    RobotProfile appliedTo(RobotProfile robot) const;
};

/// Empty if too few legs were driven as planned, or if all have much the same length.
std::optional<RobotFit> fitRobot(const PlannedRoute& route, std::span<const LegTimes> times);

} // namespace sokoscope
