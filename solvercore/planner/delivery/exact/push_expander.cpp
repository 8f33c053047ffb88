// Proofs rest on this file, so a successor is dropped only if it is lost, must cost too much, or is known at
// a lower cost.

#include "planner/delivery/exact/push_expander.h"

#include "planner/delivery/search/router.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

void PushExpander::forEachPush(const Position& position, const Scene& scene, auto&& visit) {
    const PerDirection<Bitboard> pushable = m_shared.problem.pushableIn(position, scene);
    if (m_shared.ranking.objective == Objective::Turns) {
        forEachReachablePush({scene.free, position.car, position.heading()}, pushable,
                             [&](Cell object, Direction direction, int turns) {
                                 visit(Push{object, direction}, turns);
                             });
        return;
    }
    Router router(m_shared.ranking);
    m_counters.spend(router.search(scene.free, position.car, position.motion()));
    for (const Direction direction : allDirections)
        for (const Cell object : pushable[direction])
            if (const Score score = router.scoreOf({object, direction}, !scene.floor.has(object + direction));
                score < Router::never)
                visit(Push{object, direction}, static_cast<int>(score / Ranking::majorUnit));
}

void PushExpander::finish(NodeId id, const Position& position, const Scene& scene, int cost) {
    Router router(m_shared.ranking);
    const Cell home = m_shared.problem.returnRule().home.value_or(position.car);
    m_counters.spend(router.searchTo(home, {}, scene.free, position.car, position.motion()));
    const Score rest = router.scoreTo(home);
    if (rest < Router::never)
        add({.node = id,
             .total = cost + static_cast<int>(rest / Ranking::majorUnit),
             .kind = LaneResult::Kind::Finish});
}

void PushExpander::consider(NodeId parent, const FloorBounds& bounds, const Position& child, int cost) {
    const Problem& problem = m_shared.problem;
    if (m_shared.neighbourhood && !m_shared.neighbourhood->contains(child))
        return;
    m_counters.generated();
    m_counters.spend(tuning::price::exactSuccessor +
                     tuning::price::boundLookup(bounds.level(), std::popcount(child.exits)));
    const int rest = m_shared.bound.costAtLeast(bounds, child, m_shared.costLimit - cost);
    if (rest > m_shared.costLimit - cost) {
        m_counters.pruned(rest == LowerBound::lost ? PruneRule::DeadBox : PruneRule::Bound, child);
    } else if (const auto rule = bounds.filter().ruleAgainst(problem, child, problem.sceneOf(child))) {
        m_counters.pruned(*rule, child);
    } else {
        const std::uint64_t hash = child.hash();
        add({child, hash, parent, cost, cost + rest});
        m_shared.store.prefetch(hash);
    }
}

void PushExpander::expand(NodeId id) {
    const Problem& problem = m_shared.problem;
    const Position position = m_shared.store[id].position;
    const int cost = static_cast<int>(m_shared.store[id].cost);
    const Scene scene = problem.sceneOf(position);

    // Step 1. The tables may have grown since the node was queued. If its bound has risen, it waits or is
    // dropped.
    const FloorBounds& bounds = m_shared.bound.boundsFor(position, scene.floor);
    const int rest = m_shared.bound.costAtLeast(bounds, position, m_shared.costLimit - cost);
    m_counters.spend(tuning::price::exactVisit +
                     tuning::price::boundLookup(bounds.level(), std::popcount(position.exits)));
    if (rest > m_shared.bucketLimit - cost) {
        if (rest <= m_shared.costLimit - cost)
            add({.node = id, .total = cost + rest, .kind = LaneResult::Kind::Postponed});
        return;
    }
    m_counters.expanded();
    m_counters.spend(tuning::price::exactExpansion);

    // Step 2. With every box delivered, drive home. Pushing a bomb may still make that cheaper.
    if (problem.isFinished(position, scene.floor)) {
        finish(id, position, scene, cost);
        if (!problem.returnRule().home)
            return;
    }

    // Step 3. Try every push.
    forEachPush(position, scene, [&](Push push, int price) {
        if (cost + price > m_shared.costLimit)
            return;
        const Position child = problem.after(position, scene.floor, push);
        const bool blasted = child.liveBombs != position.liveBombs;
        consider(id, blasted ? m_shared.bound.boundsFor(child, problem.floorOf(child)) : bounds, child,
                 cost + price);
    });
}

std::span<const LaneResult> PushExpander::expand(std::span<const NodeId> nodes) {
    const NodeStore& store = m_shared.store;
    std::size_t kept = 0;
    std::size_t checked = 0;
    // Successors are looked up a node late, when their part of the table has had time to arrive in the cache.
    const auto dropKnown = [&](std::size_t end) {
        for (; checked < end; ++checked) {
            const LaneResult& result = m_room[checked];
            const NodeId known =
                result.kind == LaneResult::Kind::Successor ? store.find(result.position, result.hash) : 0;
            m_counters.spend(tuning::price::exactLookup);
            if (known != 0 && static_cast<int>(store[known].cost) < result.cost)
                m_counters.pruned(PruneRule::Duplicate, result.position);
            else
                m_room[kept++] = result;
        }
    };
    for (const NodeId id : nodes) {
        const std::size_t before = m_count;
        expand(id);
        dropKnown(before);
    }
    dropKnown(m_count);
    return m_room.first(kept);
}

} // namespace sokoscope::planner
