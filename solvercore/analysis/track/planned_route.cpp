#include "analysis/track/planned_route.h"

#include "analysis/motion.h"

#include <algorithm>

namespace sokoscope {

RobotProfile asRealCar(RobotProfile robot) {
    robot.kind = robot.isMecanum() ? robot.kind : RobotKind::Mecanum;
    return robot;
}

PlannedRoute::PlannedRoute(const Frames& plan, const RobotProfile& robot)
    : hasUnknownReads(plan.start().hasLabels() && plan.recognitionEnd() == 0) {
    for (int first = 0, last = 1; last <= plan.lastStep(); ++last) {
        if (last < plan.lastStep() && !plan.beginsLeg(last + 1))
            continue;
        const Frame& begin = plan.at(first);
        const Frame& end = plan.at(last);
        const TimeSplit time = (end.cost - begin.cost).split(asRealCar(robot));
        legs.push_back({{first, begin.car, end.car},
                        {Point::of(begin.car), Point::of(end.car)},
                        plan.boardAt(last).walls,
                        static_cast<double>(time.driving + time.stopping) / 1000,
                        static_cast<double>(time.turning + time.reading + time.blasting) / 1000,
                        end.scans > 0 || end.event.blast,
                        first < plan.deliveryEnd()});
        first = last;
    }
}

Pose plannedPoseAt(const Frames& plan, const RobotProfile& robot, double seconds) {
    const RobotProfile car = asRealCar(robot);
    const double position = positionAt(plan, car, seconds);
    const double driven = std::clamp<double>(stepsDrivenAt(plan, car, position), 0, plan.lastStep());
    const int done = static_cast<int>(driven);
    const int next = std::min(done + 1, plan.lastStep());
    const Leg leg = plan.slantAt(next).value_or(Leg{done, plan.at(done).car, plan.at(next).car});
    const Point way = Point::of(leg.to) - Point::of(leg.from);
    const double degrees = motionAt(plan, car, position).degrees;
    return {seconds, Point::of(leg.from) + way * (leg.steps() > 0 ? leg.shareAt(driven) : 0),
            std::remainder(90.0 * indexOf(firstFacing) - degrees, 360)};
}

} // namespace sokoscope
