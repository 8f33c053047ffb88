// A* over single pushes, through every position that could match or beat the best plan. Within a
// neighbourhood it polishes; without one, it proves.

#pragma once

#include "planner/delivery/exact/push_expander.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

/// It minimises the ranking's first figure and keeps, for each position, every parent that reaches it at that
/// cost. The second figure is settled afterwards, over just those links.
class ExactSearch {
public:
    struct Limits {
        std::uint64_t always = 0; ///< Up to this total of the solve's work, it goes on in any case.
        std::uint64_t most = 0;   ///< Up to this, it goes on while it is likely to finish.
    };

    /// `best` must have a plan that solves the problem.
    ExactSearch(const Problem& problem, BestPlan& best, LowerBound& bound, const Neighbourhood* neighbourhood,
                Arena arena, Monitor& monitor, int lanes);

    /// True if it tried everything, so that the best plan is now the best there is, or the best in the
    /// neighbourhood.
    bool run(Limits limits);

private:
    static constexpr int maxBuckets = tuning::exact::maxBuckets;

    int lastBucket() const { return m_costLimit / m_bucketWidth; }

    int bucketOf(int total) const { return std::max(m_bucket, total / m_bucketWidth); }

    bool isUnlikelyToFinish(Limits limits, std::uint64_t began) const;
    bool expandBatch(std::uint64_t workLimit);
    std::span<NodeId> takeBatch();
    void mergeAll(std::span<const LaneResult> results);
    void merge(const LaneResult& result);
    void mergeFinish(const LaneResult& finish);
    void mergeSuccessor(const LaneResult& successor);
    void reportToBound(std::span<const NodeId> batch, std::uint64_t work, std::uint64_t workLimit);
    bool offerBestOfTies();
    void offerFirstWayTo(NodeId finish);

    const Problem& m_problem;
    BestPlan& m_best;
    LowerBound& m_bound;
    const Neighbourhood* m_neighbourhood;
    Monitor& m_monitor;
    int m_lanes;
    int m_costLimit;   ///< The first figure of the best finish known.
    int m_bucketWidth; ///< Totals that differ by less than this may share a bucket.
    int m_bucket = 0;
    std::size_t m_nodesPerLane;
    std::span<ListId> m_open;              ///< The nodes that wait, in buckets by their totals.
    std::span<std::uint32_t> m_expandedBy; ///< For each bucket, the nodes expanded up to its end.
    std::span<NodeId> m_batch;
    std::span<LaneResult> m_results;
    std::span<LaneCounters> m_laneCounters;
    NodeStore m_store;
    ListId m_finishes = 0;
    std::uint32_t m_expanded = 0;
};

} // namespace sokoscope::planner
