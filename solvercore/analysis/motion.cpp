#include "analysis/motion.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {

namespace {

double inSeconds(int milliseconds) {
    return milliseconds / 1000.0;
}

/// How much of a span of time is over, from 0 to 1. One of no length is over at once.
double shareOfSpan(double time, double length) {
    return time >= length ? 1 : std::max(0.0, time / length);
}

/// The first step from `low` on for which `isBefore` fails, or else `high`.
int firstStepPast(int low, int high, const auto& isBefore) {
    while (low < high) {
        const int middle = (low + high) / 2;
        if (isBefore(middle))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/// The drive from rest to rest that a step is part of. Its speed rises evenly, stays, and falls evenly.
class TimedLeg {
public:
    TimedLeg(const Frames& frames, const RobotProfile& robot, int step) {
        const auto stepsBefore = [&](int leg) {
            return firstStepPast(0, frames.lastStep() + 1,
                                 [&](int other) { return frames.at(other).cost.legs < leg; }) -
                   1;
        };
        first = stepsBefore(frames.at(step).cost.legs);
        last = stepsBefore(frames.at(step).cost.legs + 1);
        const TimeSplit time = (frames.at(last).cost - frames.at(first).cost).split(robot);
        begin = frames.at(first).cost.seconds(robot);
        duration = static_cast<double>(time.driving + time.stopping) / 1000;
        m_ramp = std::min(inSeconds(robot.legMs), duration / 2);
    }

    double stepsAt(double seconds) const {
        const double time = seconds - begin;
        if (time <= 0 || time >= duration)
            return time < duration ? first : last;
        const auto onRamp = [this](double part) { return part * part / (2 * m_ramp); };
        const double atFullSpeed = time < m_ramp              ? onRamp(time)
                                   : time > duration - m_ramp ? cruise() - onRamp(duration - time)
                                                              : time - m_ramp / 2;
        return first + (last - first) * atFullSpeed / cruise();
    }

    double secondsAfter(int step) const {
        const double atFullSpeed = cruise() * (step - first) / (last - first);
        const auto onRamp = [this](double part) { return std::sqrt(2 * m_ramp * part); };
        return begin + (atFullSpeed < m_ramp / 2              ? onRamp(atFullSpeed)
                        : atFullSpeed > cruise() - m_ramp / 2 ? duration - onRamp(cruise() - atFullSpeed)
                                                              : atFullSpeed + m_ramp / 2);
    }

    int first = 0; ///< The steps driven before it.
    int last = 0;
    double begin = 0;
    double duration = 0;

private:
    /// How long the whole leg would take at its highest speed.
    double cruise() const { return duration - m_ramp; }

    double m_ramp = 0;
};

double secondsAfterStep(const Frames& frames, const RobotProfile& robot, int step) {
    if (step == 0)
        return 0;
    if (robot.isMecanum())
        if (const TimedLeg leg(frames, robot, step); step < leg.last)
            return leg.secondsAfter(step);
    return frames.at(step).cost.seconds(robot);
}

/// The body's angle, that long after it began the reads of a step.
double degreesWhileReading(const Frames& frames, const RobotProfile& robot, int step, double time) {
    Direction facing = step == 0 ? firstFacing : frames.at(step - 1).facing;
    for (const Stop& stop : frames.stops()) {
        if (stop.skipped || stop.step != step)
            continue;
        const double turning = inSeconds(robot.quarterTurnMs) * quarterTurns(facing, stop.direction);
        if (time < turning) {
            const double share = shareOfSpan(time, turning);
            const double angle = std::remainder(90.0 * (indexOf(stop.direction) - indexOf(facing)), 360);
            return 90.0 * indexOf(facing) + angle * share * share * (3 - 2 * share);
        }
        time -= turning + inSeconds(robot.scanMs);
        facing = stop.direction;
        if (time < 0)
            break;
    }
    return 90.0 * indexOf(facing);
}

} // namespace

Motion motionAt(const Frames& frames, const RobotProfile& robot, double position) {
    const int done = std::clamp(static_cast<int>(position), 0, frames.lastStep());
    if (done == frames.lastStep())
        return {.degrees = 90.0 * indexOf(frames.at(done).facing)};
    const double now = secondsAt(frames, robot, position);
    const TimedLeg leg(frames, robot, done + 1);
    if (done == 0 && now < leg.begin)
        return {.degrees = degreesWhileReading(frames, robot, 0, now)};

    Motion motion{std::clamp(leg.stepsAt(now) - done, 0.0, 1.0), 0, 90.0 * indexOf(frames.at(done).facing)};
    const StepEvent& event = frames.at(done + 1).event;
    const double waited = now - leg.begin - leg.duration;
    const double blast = event.blast ? inSeconds(robot.blastMs) : 0;
    // A delivery takes no time of its own, so the box fades as it arrives.
    constexpr double fading = 0.3;
    if (blast > 0)
        motion.effect = shareOfSpan(waited, blast);
    else if (event.blast || event.exit)
        motion.effect = shareOfSpan(motion.move - (1 - fading), fading);
    if (waited > blast)
        motion.degrees = degreesWhileReading(frames, robot, done + 1, waited - blast);
    return motion;
}

double stepsDrivenAt(const Frames& frames, const RobotProfile& robot, double position) {
    return robot.isMecanum() ? std::floor(position) + motionAt(frames, robot, position).move : position;
}

double secondsAt(const Frames& frames, const RobotProfile& robot, double position) {
    const int done = std::clamp(static_cast<int>(position), 0, frames.lastStep());
    const double begin = secondsAfterStep(frames, robot, done);
    if (done == frames.lastStep() || position == done)
        return begin;
    return std::lerp(begin, secondsAfterStep(frames, robot, done + 1), position - done);
}

double positionAt(const Frames& frames, const RobotProfile& robot, double seconds) {
    const int next = firstStepPast(
        1, frames.lastStep() + 1, [&](int step) { return secondsAfterStep(frames, robot, step) <= seconds; });
    if (next > frames.lastStep())
        return frames.lastStep();
    const double begin = secondsAfterStep(frames, robot, next - 1);
    return next - 1 + shareOfSpan(seconds - begin, secondsAfterStep(frames, robot, next) - begin);
}

} // namespace sokoscope
