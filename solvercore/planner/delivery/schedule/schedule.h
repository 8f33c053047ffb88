#pragma once

#include "planner/request.h"

#include <cstddef>

namespace sokoscope::planner {

/// How a budget is shared among the searches. Figures are units of work.
struct Schedule {
    int lanes = 1;
    int firstWidth = 4;
    std::size_t cacheBytes = 0;
    std::uint64_t total =
        0;                  ///< All of it may go to finding a first plan, or to a proof that is within reach.
    std::uint64_t beam = 0; ///< For widening the beam once there is a plan.
    std::uint64_t polish = 0;
    std::uint64_t minProof = 0; ///< For the lower bound, even if no proof is in sight.
    std::uint64_t maxProof = 0;

    std::uint32_t round = 0; ///< Varies how the beam breaks ties.

    /// For a solve that goes on until it is stopped.
    Schedule nextRound() const;

    /// Lanes take memory, so a small workspace has one.
    Schedule fittedTo(std::size_t workspaceBytes) const;

    static Schedule of(const Budget& budget, const Board& board);
};

} // namespace sokoscope::planner
