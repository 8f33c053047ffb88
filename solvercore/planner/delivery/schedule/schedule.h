// A schedule says how much of the budget each search may use. No search knows about efforts.

#pragma once

#include "planner/delivery/beam/beam_settings.h"
#include "planner/delivery/tuning.h"
#include "planner/request.h"

#include <cstddef>

namespace sokoscope::planner {

/// How far the beam has been widened.
struct BeamProgress {
    std::uint64_t width = 1;
    std::uint64_t workPerWidth = 0; ///< In the last pass; 0 if that is not known.
    bool canGrow = true;
};

/// How a budget is shared among the searches. Figures are units of work.
struct Schedule {
    int lanes = 1;
    int firstWidth = 1;
    std::size_t cacheBytes = 0;
    std::uint64_t total = 0;       ///< A first plan, or a proof that can be finished, may take all of it.
    std::uint64_t beam = 0;        ///< For widening the beam once there is a plan.
    std::uint64_t beamPerTurn = 0; ///< The same, for each turn of that plan.
    std::uint64_t polish = 0;
    std::uint64_t errands = 0;
    bool triesEarlyProof = false;
    std::uint64_t minProof = 0; ///< For the lower bound, even if the proof cannot be finished.
    std::uint64_t maxProof = 0; ///< While it looks as if the proof can be finished.
    std::uint64_t overtime = 0; ///< How far past the total the last proof may go.

    std::uint32_t round = 0; ///< Varies how the beam breaks ties.

    std::uint64_t beamFor(const PathCost& known) const {
        return beam + beamPerTurn * std::min(known.turns, tuning::schedule::mostTurnsCounted);
    }

    BeamSettings beamSettings() const { return {lanes, cacheBytes, round}; }

    /// For a solve that goes on until it is stopped.
    Schedule nextRound() const;

    /// Lanes take memory, so a small workspace has one.
    Schedule fittedTo(std::size_t workspaceBytes) const;

    static Schedule of(const Budget& budget, const Board& board);
};

} // namespace sokoscope::planner
