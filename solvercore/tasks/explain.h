// Why a plan is as it is: each answer is a solve of the same request under one more constraint.

#pragma once

#include "analysis/diagnosis/blasts.h"
#include "tasks/solve.h"

namespace sokoscope {

/// In place of any order that it has.
Request withFirstBox(Request request, int box);

/// In place of any rule that it has for that bomb.
Request withBombRule(Request request, int bomb, const BombRule& rule);

/// Takes the plan of `known` if that answers the request of `solved` too, and is better. So a question that
/// the plan on show answers never gets a worse figure than the plan has.
void adoptIfBetter(Solved& solved, const Solved& known);

struct ExplainedBlast {
    PlannedBlast blast;
    Solved without; ///< Its bomb may not go off.
};

struct Explanation {
    std::vector<ExplainedBlast> blasts; ///< In the path's order.
    std::vector<Solved> firsts;         ///< For each box, with it delivered first.
};

/// Of a path that answers `asked.request`; `asked.result` is the planner's, if it has been made. It blocks
/// until done, and what is cancelled has the reason Cancelled.
Explanation explainPath(const Frames& frames, const Solved& asked, const RunnerOptions& options);

} // namespace sokoscope
