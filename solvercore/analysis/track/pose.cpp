#include "analysis/track/pose.h"

#include <algorithm>

namespace sokoscope {

Cell nearestCell(Point point) {
    const auto nearest = [](double value, int size) {
        return static_cast<int>(std::lround(std::clamp(value, 0.0, size - 1.0)));
    };
    return {nearest(point.x, maxWidth), nearest(point.y, maxHeight)};
}

double Stretch::distanceTo(Point point) const {
    return (point - (from + way * std::clamp(along(point), 0.0, length))).length();
}

int poseIndexAt(Poses poses, double seconds) {
    const auto found = std::ranges::lower_bound(poses, seconds, {}, &Pose::seconds);
    return static_cast<int>(std::min(found - poses.begin(), std::ssize(poses) - 1));
}

Pose poseAt(Poses poses, double seconds) {
    const int index = poseIndexAt(poses, seconds);
    const Pose& next = poses[index];
    if (index == 0 || next.seconds <= seconds)
        return next;
    const Pose& before = poses[index - 1];
    const double share = (seconds - before.seconds) / (next.seconds - before.seconds);
    return {seconds, before.at + (next.at - before.at) * share,
            before.yaw + std::remainder(next.yaw - before.yaw, 360) * share};
}

} // namespace sokoscope
