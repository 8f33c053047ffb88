#pragma once

#include "analysis/track/simulated_car.h"
#include "formats/track/pose_writer.h"

namespace sokoscope::test {

/// Its plan pushes box 0 right, comes round, pushes it down into the exit, and drives home on a slant.
inline constexpr const char* yardMap = "############/#----------#/#@--$------#/#----------#/#----------#/"
                                       "#-----.----#/#--#-------#/############";
inline constexpr const char* yardPlan = "(1,2) (5,2) (5,1) (6,1) (6,4) (1,2)";
inline constexpr const char* yardPlanLetters = "RRrrURdddLLLLLUU";

/// A drive that owes nothing to the simulator: straight from point to point at an even speed, with a rest at
/// each. A point that is given twice makes a rest twice as long.
inline std::vector<Pose> driveThrough(const std::vector<Point>& points, double cellSeconds = 0.5,
                                      double restSeconds = 0.6) {
    constexpr double tick = 0.02;
    std::vector<Pose> poses;
    double begin = 0;
    for (std::size_t next = 0; next < points.size(); ++next) {
        const Point from = points[next == 0 ? 0 : next - 1];
        const double driving = cellSeconds * (points[next] - from).length();
        for (double time = 0;
             (time = tick * static_cast<double>(poses.size()) - begin) < driving + restSeconds;)
            poses.push_back({begin + time, time < driving ? from + (points[next] - from) * (time / driving)
                                                          : points[next]});
        begin += driving + restSeconds;
    }
    return poses;
}

inline const std::vector<Point> yardDrive{{1, 2}, {5, 2}, {5, 1}, {6, 1}, {6, 4}, {1, 2}};
inline const std::vector<Point> yardOvershoot{{1, 2}, {6.05, 2}, {6.05, 1}};

inline const Fields timedFields{FieldRole::Milliseconds, FieldRole::X, FieldRole::Y, FieldRole::Yaw};
inline const StreamFormat justFloatOfFour{Protocol::JustFloat, 4};
inline const StreamFormat framedOfFour{Protocol::Framed, 4, '\xAA', '\x55'};

/// As a car that starts where the yard's does would send them.
inline QByteArray logOf(Poses poses, const StreamFormat& format = {},
                        const Axes& axes = {LengthUnit::Centimetre}, const Fields& fields = timedFields) {
    QByteArray bytes;
    for (const Pose& pose : poses)
        bytes += poseBytes(pose, Cell(1, 2), format, fields, axes);
    return bytes;
}

} // namespace sokoscope::test
