#pragma once

#include "analysis/track/plan_follower.h"

namespace sokoscope {

enum class CarFault : std::uint8_t { None, Overshoot, Short, Sideways, Stall, StartZone };

struct SimulatedCar {
    RobotProfile robot;
    double rate = 50;     ///< Poses a second.
    double noise = 0.025; ///< The standard deviation of each coordinate, in cells.
    std::uint64_t seed = 1;

    CarFault fault = CarFault::None;
    int faultyLeg = 0;       ///< From 0. A rest in the start zone comes where the plan first returns to it.
    double faultCells = 1;   ///< Sideways it is to the right, or to the left if it is negative.
    double faultSeconds = 4; ///< Of a rest.
    Bitboard startZone = ContestRules().startZone;
};

/// The poses of a drive of the plan's legal steps, with a second of rest before and after. A car that has
/// gone wrong drives its next leg from where it is, and finds back to the plan on the leg after that.
std::vector<Pose> simulateDrive(const Frames& plan, const SimulatedCar& asked);

} // namespace sokoscope
