// A mecanum car between the steps of a path. It speeds up and brakes on each leg, waits for a blast, and
// then turns on the spot to each label. Whenever it is at rest, the time is that of the frame's cost.

#pragma once

#include "analysis/frames.h"

namespace sokoscope {

/// A moment within one step.
struct Motion {
    double move = 0;    ///< How much of the step is driven, from 0 to 1.
    double effect = 0;  ///< How far its blast or delivery has got, from 0 to 1.
    double degrees = 0; ///< Of the body, clockwise from up.
};

/// Positions count steps: 3.25 is a quarter of the time into step 4. They are clamped to the legal steps.
Motion motionAt(const Frames& frames, const RobotProfile& robot, double position);

/// How far along its path the car is, in steps. It lags behind the position as it speeds up. For any robot.
double stepsDrivenAt(const Frames& frames, const RobotProfile& robot, double position);

/// For any robot. What is read at the start takes its time within the first step.
double secondsAt(const Frames& frames, const RobotProfile& robot, double position);
double positionAt(const Frames& frames, const RobotProfile& robot, double seconds);

} // namespace sokoscope
