// A car's poses are noisy, and a torn frame can pass for a whole one.

#pragma once

#include "analysis/track/pose.h"

namespace sokoscope {

/// Removes each pose that its neighbours contradict, in place or in time. Returns the indices of the rest.
/// The poses may be of several runs, between which the clock starts again.
std::vector<int> dropStrayPoses(std::vector<Pose>& poses);

/// Each place is the mean over a moment on both sides, so that it does not lag.
std::vector<Pose> smoothed(Poses poses);

/// For each pose, in cells a second.
std::vector<float> speedsOf(Poses poses);

/// Below this a car counts as stopped: a share of the speed that it often reaches.
float stoppedSpeed(std::span<const float> speeds);

/// A time in which the car stays in one place, by the indices of its first and last pose.
struct Rest {
    int first = 0;
    int last = 0;

    double seconds(Poses poses) const { return poses[last].seconds - poses[first].seconds; }
};

/// The rest that begins at that pose. While the car drives, it is a short one.
Rest restFrom(Poses poses, int first);

} // namespace sokoscope
