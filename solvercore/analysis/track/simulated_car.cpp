#include "analysis/track/simulated_car.h"

#include "analysis/motion.h"
#include "rules/random.h"

#include <algorithm>
#include <numbers>

namespace sokoscope {

namespace {

/// The Box-Muller transform, since the standard distributions differ between libraries.
Point gaussianNoise(Random& random) {
    const auto uniform = [&random] { return (static_cast<double>(random.next() >> 11) + 1) * 0x1p-53; };
    const double radius = std::sqrt(-2 * std::log(uniform()));
    const double angle = 2 * std::numbers::pi * uniform();
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

/// How far a fault has put the car off its plan, that many steps along it.
Point offsetAt(const PlannedRoute& route, const SimulatedCar& car, double steps) {
    const auto shareOf = [&](int leg) {
        return leg < std::ssize(route.legs) ? std::clamp(route.legs[leg].leg.shareAt(steps), 0.0, 1.0) : 0;
    };
    const Stretch& line = route.legs[car.faultyLeg].line;
    const Point whole = car.fault == CarFault::Overshoot  ? line.way * car.faultCells
                        : car.fault == CarFault::Short    ? line.way * -std::min(car.faultCells, line.length)
                        : car.fault == CarFault::Sideways ? line.rightHand() * car.faultCells
                                                          : Point();
    return whole * (shareOf(car.faultyLeg) - shareOf(car.faultyLeg + 2));
}

/// When the car stops for `faultSeconds`, by the plan's clock.
std::optional<double> timeOfRest(const Frames& plan, const PlannedRoute& route, const SimulatedCar& car) {
    if (car.fault == CarFault::Stall) {
        const Leg& leg = route.legs[car.faultyLeg].leg;
        const double middle =
            secondsAt(plan, car.robot, leg.firstStep) + route.legs[car.faultyLeg].driveSeconds / 2;
        return leg.firstStep == 0 ? middle + plan.at(0).cost.seconds(car.robot) : middle;
    }
    for (int step = 1; step < plan.deliveryEnd() && car.fault == CarFault::StartZone; ++step)
        if (car.startZone.has(plan.at(step).car) && !plan.slantAt(step))
            return secondsAt(plan, car.robot, step);
    return std::nullopt;
}

} // namespace

std::vector<Pose> simulateDrive(const Frames& plan, const SimulatedCar& asked) {
    constexpr double restAtEnds = 1;
    constexpr double longestSeconds = 2 * 3600;
    constexpr double yawNoise = 0.3;
    const PlannedRoute route(plan, asked.robot);
    SimulatedCar car = asked;
    car.robot = asRealCar(car.robot);
    car.faultyLeg = std::max(0, std::min(car.faultyLeg, static_cast<int>(route.legs.size()) - 1));
    car.fault = route.legs.empty() ? CarFault::None : car.fault;

    const std::optional<double> rest = timeOfRest(plan, route, car);
    // If its plan never leads back to the start zone, the car stands there by never setting off.
    const bool neverMoves = car.fault == CarFault::StartZone && !rest;
    const double planned = neverMoves ? 0 : plan.outcome().cost.seconds(car.robot);
    const double total =
        std::min(longestSeconds, planned + 2 * restAtEnds + (rest || neverMoves ? car.faultSeconds : 0));

    Random random(car.seed);
    std::vector<Pose> poses;
    for (int tick = 0; tick <= total * car.rate; ++tick) {
        double clock = tick / car.rate - restAtEnds;
        if (rest && clock > *rest)
            clock = std::max(*rest, clock - car.faultSeconds);
        clock = std::clamp(clock, 0.0, planned);
        Pose pose = plannedPoseAt(plan, car.robot, clock);
        if (car.fault != CarFault::None)
            pose.at = pose.at + offsetAt(route, car,
                                         stepsDrivenAt(plan, car.robot, positionAt(plan, car.robot, clock)));
        const Point noise = gaussianNoise(random);
        poses.push_back(
            {tick / car.rate, pose.at + noise * car.noise, pose.yaw + gaussianNoise(random).x * yawNoise});
    }
    return poses;
}

} // namespace sokoscope
