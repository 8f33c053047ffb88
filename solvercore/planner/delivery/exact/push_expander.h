// The exact search's moves: one push of one cell, with the best drive up to it.

#pragma once

#include "planner/delivery/bounds/lower_bound.h"
#include "planner/delivery/exact/neighbourhood.h"
#include "planner/delivery/exact/node_store.h"
#include "planner/delivery/search/lanes.h"

namespace sokoscope::planner {

/// What a lane of the exact search found, for the search to merge.
struct LaneResult {
    enum class Kind : std::uint32_t {
        Successor, ///< Of `node`.
        Postponed, ///< `node` itself, whose bound has risen since it was queued.
        Finish,    ///< The drive home from `node`, for `total` in all.
    };

    Position position;
    std::uint64_t hash = 0;
    NodeId node = 0;
    int cost = 0;
    int total = 0; ///< The cost and the bound on the rest.
    Kind kind = Kind::Successor;
};

/// One lane of the exact search: finds each push from a position, with its exact cost in the ranking's first
/// figure.
class PushExpander {
public:
    struct Shared {
        const Problem& problem;
        const Ranking& ranking;
        const LowerBound& bound;
        const Neighbourhood* neighbourhood;
        const NodeStore& store;
        int costLimit;   ///< Positions that must cost more are dropped.
        int bucketLimit; ///< Those that must cost more than this wait for a later batch.
    };

    PushExpander(const Shared& shared, std::span<LaneResult> room, LaneCounters& counters)
        : m_shared(shared), m_room(room), m_counters(counters) {}

    static std::size_t mostResultsPerNode(const Problem& problem) {
        return 4 * (problem.slotCount() + problem.bombCount()) + 1;
    }

    std::span<const LaneResult> expand(std::span<const NodeId> nodes);

private:
    void add(const LaneResult& result) {
        assert(m_count < m_room.size());
        m_room[m_count++] = result;
    }

    void expand(NodeId id);
    void forEachPush(const Position& position, const Scene& scene, auto&& visit);
    void consider(NodeId parent, const FloorBounds& bounds, const Position& child, int cost);
    void finish(NodeId id, const Position& position, const Scene& scene, int cost);

    const Shared& m_shared;
    std::span<LaneResult> m_room;
    std::size_t m_count = 0;
    LaneCounters& m_counters;
};

} // namespace sokoscope::planner
