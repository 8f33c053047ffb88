#include "analysis/track/turning_points.h"

#include "analysis/track/pose_filter.h"

#include <utility>

namespace sokoscope {

namespace {

constexpr double samePlaceWithin = 0.15;

/// The method of Ramer, Douglas and Peucker: the pose farthest from the line between two is a corner, unless
/// it is near. Then the same is asked on both sides of it.
void addCorners(Poses poses, int first, int last, std::vector<TurningPoint>& points, int depth = 0) {
    constexpr double straightWithin = 0.2;
    constexpr int deepest = 32;
    const Point from = poses[first].at;
    const Point to = poses[last].at;
    int corner = first;
    double farthest = straightWithin;
    for (int pose = first + 1; pose < last; ++pose) {
        const Point at = poses[pose].at;
        if (const double off = from == to ? (at - from).length() : Stretch(from, to).distanceTo(at);
            off > farthest) {
            farthest = off;
            corner = pose;
        }
    }
    if (corner == first || depth == deepest)
        return;
    addCorners(poses, first, corner, points, depth + 1);
    points.push_back({corner});
    addCorners(poses, corner, last, points, depth + 1);
}

} // namespace

std::vector<int> stopsOf(Poses poses) {
    const std::vector<float> speeds = speedsOf(poses);
    const float stopped = stoppedSpeed(speeds);
    std::vector<int> stops;
    bool isStopped = false;
    for (int pose = 0; pose < std::ssize(poses); ++pose) {
        const bool wasStopped = std::exchange(isStopped, speeds[pose] < stopped);
        if (!isStopped)
            continue;
        if (stops.empty() ||
            (!wasStopped && (poses[pose].at - poses[stops.back()].at).length() > samePlaceWithin))
            stops.push_back(pose);
        else if (speeds[pose] < speeds[stops.back()])
            stops.back() = pose;
    }
    return stops;
}

std::vector<TurningPoint> turningPointsOf(Poses poses) {
    std::vector<TurningPoint> points;
    int from = 0;
    for (const int stop : stopsOf(poses)) {
        addCorners(poses, std::exchange(from, stop), stop, points);
        points.push_back({stop, true});
    }
    const int last = static_cast<int>(poses.size()) - 1;
    addCorners(poses, from, last, points);
    points.push_back({last});
    return points;
}

} // namespace sokoscope
