#pragma once

#include "analysis/frames.h"

namespace sokoscope {

/// A point that the car drives to in a straight line. Each two in a row make a segment.
struct Waypoint {
    Cell cell;
    int step = 0;        ///< The steps of the grid path driven on arrival.
    bool pushes = false; ///< On any part of the way here.
    std::vector<Stop> stops;
};

enum class Drives : std::uint8_t { AlongGrid, Straightened };

/// The start, each corner, each change between driving and pushing, each stop, and the last legal step.
/// The drives between those pushes and stops can be straightened to any angle that is clear.
/// A mecanum car stops at every waypoint, so it gets the ends of its legs. Those that slant stay as they are.
std::vector<Waypoint> waypointsOf(const Frames& frames, Drives drives = Drives::AlongGrid,
                                  const RobotProfile& robot = {});

} // namespace sokoscope
