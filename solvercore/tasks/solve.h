#pragma once

#include "tasks/solve_options.h"

#include <string>

namespace sokoscope {

/// A finished or cancelled solve.
struct Solved {
    Request request;
    Result result;
    double milliseconds = 0;
    bool shortOfMemory = false; ///< So the search was narrower than on other machines.
    std::string furthest;       ///< If whoever watched the solve has kept it; see `Observer::advanced`.
    std::optional<PartialPlan> partial; ///< If there is no plan, and the options ask for it.
};

/// Blocks until done or cancelled. The observer is fed on the calling thread.
Solved solveMap(const Board& board, const ReturnRule& returnRule, const SolveOptions& options,
                const std::atomic<bool>* cancelled, Observer* observer = nullptr);

/// The same for a caller that solves many maps with one runner.
Solved solveMap(const Request& request, SolveRunner& runner, Observer* observer = nullptr);

struct RankedCandidates {
    std::vector<Candidate> candidates; ///< Best first.
    Solved solved;                     ///< With the time that ranking took added.
    bool adopted = false; ///< The best candidate beat the plan, and has taken its place in `solved`.
};

/// The best `count` pairings of a solve. Each gets a search of its own, which may beat the search of them
/// all.
RankedCandidates rankCandidates(const Solved& solved, int count, const SolveOptions& options,
                                const std::atomic<bool>* cancelled);

} // namespace sokoscope
