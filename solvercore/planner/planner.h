// The planner's facade: a request goes in, and a value comes out. The headers in this folder are all that
// other code may include.

#pragma once

#include "planner/host.h"

namespace sokoscope {

/// The whole mission: recognition if asked for, label recovery, the plan and the return.
Result solve(const Request& request, const Host& host);

/// Fills `best` with the best distinct pairings, best first, and returns how many there are.
/// `result` is what `solve` gave for the request. Plans start where its recognition ended.
int rankPairings(const Request& request, const Result& result, const Host& host, std::span<Candidate> best);

/// For a request that `solve` gave no plan for in `result`: the drive with the best score that is found,
/// which is its time and the rules' penalty for each box left. One with which the level counts comes first.
/// It ignores pins and constraints. Empty if the labels must be read again, or the host said stop too soon.
std::optional<PartialPlan> planPartial(const Request& request, const Result& result,
                                       const ContestRules& rules, const Host& host);

/// Whether the boxes can all be delivered, by any plan. Much cheaper than `solve`, and blind to the return.
Solvability decideSolvable(const Board& board, const Budget& budget, const Host& host);

/// The first named deadlock rule that proves the position lost. No search: it takes microseconds.
std::optional<Reason> findDeadlock(const Board& board);

} // namespace sokoscope
