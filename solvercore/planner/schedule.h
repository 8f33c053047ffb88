#pragma once

#include "planner/request.h"

#include <cstddef>

namespace sokoscope {

/// How a budget is shared among the searches. Figures are units of work.
struct Schedule {
    int lanes = 1;
    std::size_t cacheBytes = 0;
    std::uint64_t total =
        0;                  ///< All of it may go to finding a first plan, or to a proof that is within reach.
    std::uint64_t beam = 0; ///< For widening the beam once there is a plan.
    std::uint64_t polish = 0;
    std::uint64_t sureProof = 0; ///< For the lower bound, even if no proof is in sight.
    std::uint64_t proof = 0;

    static Schedule of(const Budget& budget, const Board& board);
};

} // namespace sokoscope
