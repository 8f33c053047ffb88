#pragma once

#include "analysis/design/fairness.h"
#include "tasks/solve_runner.h"

namespace sokoscope::test {

/// The board solved with its labels known, returning to the start.
inline Trial trialOf(const Board& board) {
    const Request request{.board = board, .returnRule = {board.car}};
    return {request, SolveRunner({.threads = 1}).solve(request)};
}

} // namespace sokoscope::test
