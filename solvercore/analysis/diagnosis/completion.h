#pragma once

#include "analysis/diagnosis/lost_step.h"
#include "analysis/given_path.h"
#include "rules/contest.h"

namespace sokoscope {

/// The first steps of a path, finished by the planner.
struct Completion {
    int kept = 0;
    GivenPath path;    ///< From the start, the kept steps included.
    PathCost cost;     ///< Of the whole path.
    bool wins = false; ///< It delivers everything, and is home if that was asked for.
    NumberSet givenUp; ///< The boxes that it leaves, for the best score.
};

/// Empty if the planner finds no way to deliver the rest.
std::optional<Completion> completeFrom(const Frames& frames, int step, const Ranking& ranking,
                                       const Budget& budget, const Host& host);

/// Keeps every legal step, and then delivers what still pays. Empty if the host says stop too soon.
std::optional<Completion> completeForBestScore(const Frames& frames, const Ranking& ranking,
                                               const ContestRules& rules, const Budget& budget,
                                               const Host& host);

/// Keeps the longest prefix that can still win, and solves from there. Where no prefix can get home,
/// it is the longest that can deliver everything.
std::optional<Completion> repair(const Frames& frames, const Winnability& winnability, const Ranking& ranking,
                                 const Budget& budget, const Host& host);

} // namespace sokoscope
