// The beam has a layer for each cost, so it needs costs that are small whole numbers.

#pragma once

#include "planner/delivery/tuning.h"
#include "rules/cost.h"

#include <algorithm>

namespace sokoscope::planner {

/// A ranking's first figure in the small whole numbers that the beam steers by. Plans are judged exactly.
struct Weights {
    int turn = 1;
    int step = 0;
    int crowding = 0; ///< The most that is counted to make room beside a box.

    static Weights of(const Ranking& ranking) {
        Weights weights = ofTurnsAndSteps(ranking);
        weights.crowding = ranking.countsLegs() ? tuning::legs::crowdingRuns.of(weights.run())
                                                : tuning::estimate::crowdingRuns * weights.run();
        return weights;
    }

    /// What a weight of 1 stands for, under a mecanum car's time.
    constexpr int unitMs(const RobotProfile& robot) const {
        return std::max(step > 0 ? robot.cellMs : robot.legMs, 1);
    }

    /// Of an ordinary straight run.
    constexpr int run() const { return turn + tuning::beam::stepsPerRun * step; }

private:
    static constexpr Weights ofTurnsAndSteps(const Ranking& ranking) {
        const RobotProfile& robot = ranking.robot;
        if (ranking.objective == Objective::Turns)
            return {1, 0};
        if (ranking.objective == Objective::Steps)
            return {0, 1};
        const int turnMs = robot.isMecanum() ? robot.legMs : robot.quarterTurnMs;
        const int cellsPerTurn = (turnMs + robot.cellMs / 2) / std::max(robot.cellMs, 1);
        return cellsPerTurn > tuning::beam::mostCellsPerTurn ? Weights{1, 0} : Weights{cellsPerTurn, 1};
    }
};

} // namespace sokoscope::planner
