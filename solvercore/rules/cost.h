#pragma once

#include "rules/geometry.h"

namespace sokoscope {

enum class Objective : std::uint8_t { Turns, Steps, Time };

/// How long the robot takes, in milliseconds. Whole numbers give the same plan on every machine.
struct RobotProfile {
    static constexpr int maxMs = 60'000; ///< For each figure; none may be negative.

    int cellMs = 400;
    int quarterTurnMs = 1000;
    int scanMs = 200;
    int blastMs = 500;

    bool operator==(const RobotProfile&) const = default;
};

struct PathCost {
    int turns = 0;
    int steps = 0;
    int reversals = 0; ///< The turns that are of 180°.
    int blasts = 0;
    int scans = 0;

    void addStep(Heading before, Direction direction);
    std::int64_t milliseconds(const RobotProfile& robot) const;

    /// Inline, so that firmware, which never asks, links no floating point.
    double seconds(const RobotProfile& robot) const {
        return static_cast<double>(milliseconds(robot)) / 1000;
    }

    PathCost operator+(const PathCost& other) const;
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

    bool operator==(const Ranking&) const = default;
};

} // namespace sokoscope
