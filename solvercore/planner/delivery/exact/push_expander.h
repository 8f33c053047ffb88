#pragma once

#include "planner/delivery/bounds/lower_bound.h"
#include "planner/delivery/exact/neighbourhood.h"
#include "planner/delivery/exact/node_store.h"
#include "planner/delivery/search/lanes.h"

namespace sokoscope::planner {

/// What a lane of the exact search found, for the search to merge.
struct Finding {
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
        const Vicinity* vicinity;
        const NodeStore& store;
        int ceiling;     ///< Positions that must cost more are dropped.
        int bucketLimit; ///< Those that must cost more than this wait for a later batch.
    };

    PushExpander(const Shared& shared, std::span<Finding> room, Tally& tally)
        : m_shared(shared), m_room(room), m_tally(tally) {}

    static std::size_t mostFindingsPerNode(const Problem& problem) {
        return 4 * (problem.slotCount() + problem.bombCount()) + 1;
    }

    std::span<const Finding> expand(std::span<const NodeId> nodes);

private:
    void expand(NodeId id);
    void forEachPush(const Position& position, const Scene& scene, auto&& visit);
    void consider(NodeId parent, const Terrain& terrain, const Position& child, int cost);
    void finish(NodeId id, const Position& position, const Scene& scene, int cost);

    const Shared& m_shared;
    std::span<Finding> m_room;
    std::size_t m_count = 0;
    Tally& m_tally;
};

} // namespace sokoscope::planner
