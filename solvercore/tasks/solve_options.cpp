#include "tasks/solve_options.h"

#include <cmath>

namespace sokoscope {

Request SolveOptions::requestFor(const Board& board, const ReturnRule& returnRule) const {
    const bool scans =
        scanChoice == ScanChoice::Always || (scanChoice == ScanChoice::IfLabelled && board.hasLabels());
    return {.board = board,
            .returnRule = returnRule,
            .scan = scans ? std::optional(scan) : std::nullopt,
            .ranking = ranking,
            .pins = pins,
            .budget = {.effort = effort, .untilStopped = timeLimitSeconds > 0}};
}

RunnerOptions SolveOptions::runnerOptions(const std::atomic<bool>* cancelled) const {
    RunnerOptions options{.profile = profile, .threads = threads, .cancelled = cancelled};
    if (timeLimitSeconds > 0)
        options.timeLimit = std::chrono::milliseconds(std::llround(1000 * timeLimitSeconds));
    return options;
}

} // namespace sokoscope
