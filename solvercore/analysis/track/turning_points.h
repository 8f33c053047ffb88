#pragma once

#include "analysis/track/pose.h"

namespace sokoscope {

/// Where one of the car's own straight moves ends.
struct TurningPoint {
    int pose = 0;
    bool isStop = false;
};

/// The slowest pose of each time in which the car is stopped. The poses are smoothed.
std::vector<int> stopsOf(Poses poses);

/// Its stops, the corners that it took without stopping, and its last pose, in order.
std::vector<TurningPoint> turningPointsOf(Poses poses);

} // namespace sokoscope
