#pragma once

#include "rules/geometry.h"

namespace sokoscope {

enum class Objective : std::uint8_t { Turns, Steps, Time };

enum class RobotKind : std::uint8_t {
    Turning,     ///< Rotates at each corner, and reads labels as it passes.
    Mecanum,     ///< Stops at each corner, drives at any angle, and rotates only to face a label.
    MecanumGrid, ///< The same, but only along rows and columns.
};

/// How long the robot takes, in milliseconds. Whole numbers give the same plan on every machine.
struct RobotProfile {
    static constexpr int maxMs = 60'000; ///< For each figure; none may be negative.

    int cellMs = 400;
    int quarterTurnMs = 1000;
    int scanMs = 200;
    int blastMs = 500;
    int legMs = 800; ///< To start and stop again. Only a mecanum car pays it.
    RobotKind kind = RobotKind::Turning;

    bool isMecanum() const { return kind != RobotKind::Turning; }

    bool operator==(const RobotProfile&) const = default;
};

/// Where a mecanum car's body faces until its first read.
inline constexpr Direction firstFacing = Direction::Right;

/// What the robot's time is spent on, in milliseconds.
struct TimeSplit {
    std::int64_t driving = 0;
    std::int64_t stopping = 0;
    std::int64_t turning = 0;
    std::int64_t reading = 0;
    std::int64_t blasting = 0;

    std::int64_t total() const { return driving + stopping + turning + reading + blasting; }
};

/// What a path takes, for any robot. CostMeter adds it up.
struct PathCost {
    int turns = 0;
    int steps = 0;
    int reversals = 0; ///< The turns that are of 180°.
    int blasts = 0;
    int scans = 0;

    // For a mecanum car.
    int legs = 0;
    int length = 0; ///< Of the legs, in units of `lengthPerCell`.
    int spins = 0;  ///< The quarter turns on the spot, to face labels.

    TimeSplit split(const RobotProfile& robot) const;

    std::int64_t milliseconds(const RobotProfile& robot) const { return split(robot).total(); }

    /// Inline, so that firmware, which never asks, links no floating point.
    double seconds(const RobotProfile& robot) const {
        return static_cast<double>(milliseconds(robot)) / 1000;
    }

    PathCost operator+(const PathCost& other) const;
    PathCost operator-(const PathCost& other) const;
    bool operator==(const PathCost&) const = default;
};

/// A cost as one number: lower is better, and the score of a path is the sum of its parts' scores.
using Score = std::int64_t;

/// The one comparator: turns then steps, steps then turns, or time then steps.
struct Ranking {
    /// What one unit of the first figure weighs against the second.
    static constexpr Score majorUnit = Score{1} << 20;

    Objective objective = Objective::Turns;
    RobotProfile robot;

    Score score(const PathCost& cost) const;

    bool isBetter(const PathCost& a, const PathCost& b) const { return score(a) < score(b); }

    /// Whether it is a mecanum car's time that counts. That needs searches of its own.
    bool countsLegs() const { return objective == Objective::Time && robot.isMecanum(); }

    bool operator==(const Ranking&) const = default;
};

} // namespace sokoscope
