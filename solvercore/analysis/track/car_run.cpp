#include "analysis/track/car_run.h"

#include "analysis/track/cell_walk.h"
#include "analysis/track/pose_filter.h"

#include <algorithm>

namespace sokoscope {

namespace {

/// Sets when the car first and last moves: by its legs where they say so, which is more exact.
void timeDrive(CarRun& run, const Following& following) {
    const Poses poses = run.poses;
    const Point end = poses.back().at;
    int halt = static_cast<int>(poses.size()) - 1;
    constexpr double atRestWithin = 0.15;
    while (halt > 0 && (poses[halt - 1].at - end).length() < atRestWithin)
        --halt;
    run.halts = poses[halt].seconds;
    run.setsOff = std::min(run.halts, poses[restFrom(poses, 0).last].seconds);
    if (following.legs.empty())
        return;
    run.setsOff = std::min(run.setsOff, following.legs.front().begin.value_or(run.setsOff));
    run.halts = std::max(run.halts, std::min(following.legs.back().end.value_or(0), poses.back().seconds));
}

} // namespace

std::optional<double> CarRun::secondsOfLeg(std::size_t leg) const {
    const LegTimes times = leg < following.legs.size() ? following.legs[leg] : LegTimes();
    return times.begin && times.end ? std::optional(*times.end - *times.begin) : std::nullopt;
}

std::optional<Pose> CarRun::plannedPose(double seconds) const {
    if (!setting.plan)
        return std::nullopt;
    // What is read at the start takes its time before the car first moves.
    const double reading = setting.plan->at(0).cost.seconds(asRealCar(setting.robot));
    return plannedPoseAt(*setting.plan, setting.robot, std::max(0.0, seconds - setsOff + reading));
}

int posesBeforeReset(Poses poses) {
    constexpr double jump = 1;
    constexpr double nearFirst = 0.5;
    int count = 1;
    for (; count < std::ssize(poses); ++count) {
        const Pose& pose = poses[count];
        if (pose.seconds < poses[count - 1].seconds ||
            ((pose.at - poses[count - 1].at).length() > jump && (pose.at - poses[0].at).length() < nearFirst))
            break;
    }
    return std::min(count, static_cast<int>(poses.size()));
}

int posesOfFirstRun(Poses poses, const RunSetting& setting) {
    constexpr double restAfterSuccess = 1;
    constexpr double restAfterFailure = 3;
    constexpr double restWithNoPlan = 5; // Longer than any reads at the start.
    const int onPlan =
        followPlan(poses, setting.route(), setting.follow, FollowUntil::OffTheLine).posesOnPlan;
    CellWalk walk(setting.start, setting.returnRule);
    for (int first = 0; first < std::ssize(poses);) {
        const Rest rest = restFrom(poses, first);
        for (; first <= rest.last; ++first)
            walk.moveTo(poses[first].at);
        const double enough = walk.board().allDelivered()                        ? restAfterSuccess
                              : setting.plan || walk.legalSteps() < walk.steps() ? restAfterFailure
                                                                                 : restWithNoPlan;
        const int middle = (rest.first + rest.last) / 2;
        if (walk.steps() > 0 && rest.last >= onPlan && nearestCell(poses[middle].at) == setting.start.car &&
            rest.seconds(poses) >= enough && first < std::ssize(poses))
            return std::max(middle, poseIndexAt(poses, poses[rest.last].seconds - restAfterSuccess));
    }
    return static_cast<int>(poses.size());
}

CarRun judgeRun(Poses poses, const RunSetting& setting) {
    CarRun run{setting, {poses.begin(), poses.end()}};
    for (Pose& pose : run.poses) {
        pose.seconds -= poses[0].seconds;
        pose.yaw -= poses[0].yaw;
    }
    run.speeds = speedsOf(run.poses);
    run.driven =
        drivenPathOf(run.poses, run.speeds, setting.start, setting.returnRule, setting.follow.wallDepth());
    run.route = setting.route();
    run.following = followPlan(run.poses, run.route, setting.follow);
    run.fit = fitRobot(run.route, run.following.legs);
    timeDrive(run, run.following);
    if (!run.fit) {
        // With no plan, or one that it soon left, the car is timed on the legs that it did drive.
        const PlannedRoute own(run.frames(), setting.robot);
        const Following following = followPlan(run.poses, own, setting.follow);
        run.fit = fitRobot(own, following.legs);
        timeDrive(run, following);
    }
    return run;
}

} // namespace sokoscope
