#pragma once

#include "planner/delivery/exact/push_expander.h"

namespace sokoscope::planner {

/// A* over single pushes, through every position that could match or beat the best plan.
///
/// It minimises the ranking's first figure and keeps, for each position, every parent that reaches it at that
/// cost. The second figure is settled afterwards, over just those links. Within a neighbourhood it polishes;
/// without, it proves.
class ExactSearch {
public:
    struct Limits {
        std::uint64_t sure = 0; ///< The solve's work up to which it goes on in any case.
        std::uint64_t most = 0; ///< And up to which it goes on while it looks like finishing.
    };

    /// `best` must have a plan that solves the problem.
    ExactSearch(const Problem& problem, BestPlan& best, LowerBound& bound, const Neighbourhood* neighbourhood,
                Arena arena, Monitor& monitor, int lanes);

    /// True if it tried everything, so that the best plan is now the best there is, or the best in the
    /// neighbourhood.
    bool run(Limits limits);

private:
    static constexpr int maxBuckets = 512;

    int bucketOf(int total) const { return std::max(m_bucket, total / m_bucketWidth); }

    bool isUnlikelyToFinish(Limits limits, std::uint64_t began) const;
    bool expandBatch(std::uint64_t workLimit);
    void merge(const LaneResult& result);
    void offerFirstWayTo(NodeId finish);

    const Problem& m_problem;
    BestPlan& m_best;
    LowerBound& m_bound;
    const Neighbourhood* m_neighbourhood;
    Monitor& m_monitor;
    int m_lanes;
    int m_costLimit;
    int m_bucketWidth;
    int m_bucket = 0;
    std::size_t m_nodesPerLane;
    std::span<ListId> m_open;
    std::span<std::uint32_t> m_expandedBy; ///< For each bucket, the nodes expanded up to its end.
    std::span<NodeId> m_batch;
    std::span<LaneResult> m_results;
    NodeStore m_store;
    ListId m_finishes = 0;
    std::uint32_t m_expanded = 0;
};

} // namespace sokoscope::planner
