#pragma once

#include "planner/request.h"
#include "planner/result.h"

#include <map>
#include <span>
#include <vector>

namespace sokoscope {

/// One labelling of a map, and how its solve ended.
struct Trial {
    Request request;
    Result result;
};

struct FairnessSummary {
    explicit FairnessSummary(std::span<const Trial> trials = {});

    int solved() const;

    /// Over the solved labellings.
    TimeSplit meanTime(const RobotProfile& robot) const;

    /// These two need a solved labelling.
    int bestTurns() const { return byTurns.begin()->first; }

    int worstTurns() const { return byTurns.rbegin()->first; }

    std::map<int, int> byTurns;  ///< How many labellings are solved in each number of turns.
    std::vector<double> seconds; ///< Of each solved one, the least first.
    PathCost totalCost;          ///< Of all the solved ones.
    int stranded = 0;            ///< Those of the solved ones in which the car does not get home.
    int unsolvable = 0;
    int unknown = 0; ///< Neither solved nor proved lost.
};

/// The cells that the proofs of the unsolvable trials name.
Bitboard blamedCells(std::span<const Trial> trials);

/// How long the robot takes for the whole path.
double secondsOf(const Trial& trial);

/// Solved, but without the return that was asked for.
bool isStranded(const Trial& trial);

} // namespace sokoscope
