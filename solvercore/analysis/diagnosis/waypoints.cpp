#include "analysis/diagnosis/waypoints.h"

#include "analysis/diagnosis/straighten.h"
#include "planner/segments.h"

#include <utility>

namespace sokoscope {

namespace {

Waypoint waypointAt(const Frames& frames, int step) {
    Waypoint waypoint{frames.at(step).car, step, frames.at(step).pushed()};
    for (const Stop& stop : frames.stops())
        if ((stop.skipped ? frames.recognitionEnd() : stop.step) == step)
            waypoint.stops.push_back(stop);
    return waypoint;
}

void appendStraightened(const Frames& frames, int to, std::vector<Waypoint>& waypoints) {
    const int from = waypoints.back().step;
    std::vector<Cell> drive;
    for (int step = from; step <= to; ++step)
        drive.push_back(frames.at(step).car);
    for (const int corner : straightenedCorners(drive, frames.boardAt(from).freeCells()))
        waypoints.push_back(waypointAt(frames, from + corner));
}

std::vector<Waypoint> endsOfLegs(const Frames& frames) {
    std::vector<Waypoint> waypoints{waypointAt(frames, 0)};
    bool pushes = false;
    for (int step = 1; step <= frames.lastStep(); ++step) {
        pushes |= frames.at(step).pushed();
        if (step == frames.lastStep() || frames.beginsLeg(step + 1))
            waypoints.emplace_back(waypointAt(frames, step)).pushes = std::exchange(pushes, false);
    }
    return waypoints;
}

} // namespace

std::vector<Waypoint> waypointsOf(const Frames& frames, Drives drives, const RobotProfile& robot) {
    if (robot.isMecanum() &&
        (drives == Drives::AlongGrid || std::ranges::any_of(frames.legs(), &Leg::isSlanted)))
        return endsOfLegs(frames);
    std::vector<Waypoint> waypoints{waypointAt(frames, 0)};
    const std::string_view legal = std::string_view(frames.path()).substr(0, frames.lastStep());
    forEachSegment(frames.start().car, legal, frames.stops(), [&](const Segment& segment) {
        const int end = segment.endStep();
        if (drives == Drives::AlongGrid || segment.step.pushes)
            waypoints.push_back(waypointAt(frames, end));
        else if (end == frames.lastStep() || frames.at(end).scans > 0 || frames.at(end + 1).pushed())
            appendStraightened(frames, end, waypoints);
    });
    return waypoints;
}

} // namespace sokoscope
