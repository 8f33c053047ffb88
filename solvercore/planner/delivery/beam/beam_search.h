// The beam search finds good plans fast, and proves nothing. Positions are put in layers by what they have
// cost, and each layer keeps only those that look best. The number kept is the width.

#pragma once

#include "planner/delivery/beam/beam_expander.h"
#include "planner/delivery/beam/beam_settings.h"

namespace sokoscope::planner {

/// Holds what one pass leaves for the next: the distances, and the cost to beat.
class BeamSearch {
public:
    /// It steers by `steering`, which need not be the ranking by which `best` judges its plans.
    BeamSearch(const Problem& problem, BestPlan& best, Monitor& monitor, Arena arena,
               const BeamSettings& settings, const Ranking& steering);

    /// The widest pass that the workspace can hold; 0 if none.
    int widest() const;

    /// One pass, given up at `workLimit`. False if no layer was ever full, so that a wider pass would find no
    /// more.
    bool run(int width, std::uint64_t workLimit);

private:
    class Pass;

    const Problem& m_problem;
    BestPlan& m_best;
    Monitor& m_monitor;
    Arena m_arena;
    int m_laneCount;
    std::uint32_t m_tieSeed;
    Weights m_weights;
    std::optional<LegPrices> m_legPrices; ///< If it steers by a mecanum car's time.
    Bitboard m_blastable;
    int m_bestCost = SeenPositions::costMask - 1;
    std::span<ObjectSweep> m_sweeps;
    DistanceCache m_cache;
    std::span<CostRow> m_tourRows;
};

} // namespace sokoscope::planner
