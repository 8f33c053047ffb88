#pragma once

#include "analysis/diagnosis/waypoints.h"

#include <QString>

namespace sokoscope::writing {

/// What every form of path is written from.
struct ExportedPath {
    const Frames& frames;
    std::optional<double> carWidth;
    RobotProfile robot;
    std::vector<Waypoint> waypoints;

    /// The legal steps.
    std::string letters() const { return frames.path().substr(0, frames.lastStep()); }

    PathPhase phaseOf(const Waypoint& point) const;
};

/// `start`, `push` or `drive`: how the car gets to the point.
QString actionOf(const Waypoint& point);

/// In cells, to three decimals.
double lengthOf(const Waypoint& from, const Waypoint& to);

} // namespace sokoscope::writing
