// A best-first search over single pushes. The order only decides how soon a plan is found: no position is
// dropped unless it is lost or known already.

#include "planner/delivery/exact/feasibility.h"

#include "planner/common/own_frame.h"
#include "planner/delivery/deadlocks/deadlock_filter.h"
#include "planner/delivery/exact/node_store.h"
#include "planner/delivery/search/lanes.h"
#include "planner/delivery/tuning.h"

#include <memory>

namespace sokoscope::planner {

namespace {

class FeasibilitySearch {
public:
    FeasibilitySearch(const Problem& problem, Arena arena, Monitor& monitor)
        : m_problem(problem), m_monitor(monitor), m_open(arena.take<ListId>(bucketCount)),
          m_filters(arena.take<DeadlockFilter>(
              problem.bombCount() > 0
                  ? std::min<std::size_t>(tuning::feasibility::filterMemory.of(arena.bytesLeft()) /
                                              sizeof(DeadlockFilter),
                                          tuning::feasibility::maxFilters)
                  : 1)),
          m_store(arena, monitor) {
        std::fill(m_open.begin(), m_open.end(), 0);
    }

    Feasibility run(BestPlan* best, std::uint64_t workLimit) {
        constexpr std::size_t mostSuccessors = 4 * (maxBoxes + maxBombs);
        if (m_open.empty() || m_filters.empty() || !m_store.hasRoomFor(mostSuccessors))
            return Feasibility::OutOfRoom;

        // Step 1. Queue the start.
        const Position start = m_problem.canonical(m_problem.start());
        if (!m_store.prepareFor(1))
            return Feasibility::OutOfWork;
        add(start, m_problem.sceneOf(start), 0);
        while (m_goal == 0) {
            // Step 2. Find the position that looks closest to the end. If none is left, there is no plan.
            while (m_lowest < bucketCount && m_open[m_lowest] == 0)
                ++m_lowest;
            if (m_lowest == bucketCount)
                return Feasibility::Impossible;
            if (!m_store.hasRoomFor(mostSuccessors))
                return Feasibility::OutOfRoom;
            if (!m_monitor.within(workLimit) || !m_store.prepareFor(mostSuccessors))
                return Feasibility::OutOfWork;

            // Step 3. Make every push from it, and queue the positions that are new and not lost.
            const NodeId id = m_store.pop(m_open[m_lowest]);
            if (best && best->isFurthest(m_store[id].position))
                reportTo(*best, id);
            expand(id);
            m_counters.report(m_monitor, m_problem);
        }

        // Step 4. Follow the parents back from the goal, to get the plan.
        if (best)
            reportTo(*best, m_goal);
        return Feasibility::Possible;
    }

private:
    static constexpr int bucketCount = tuning::feasibility::priorityCount;

    /// The same value for all positions that differ only in where the car stands in its region.
    static Position byRegion(Position position, const Bitboard& region) {
        position.car = region.first();
        position.setHeading({});
        return position;
    }

    void forEachPush(const Position& position, const Scene& scene, auto&& visit) const {
        const Bitboard region = flood(Bitboard::of(position.car), scene.free);
        const PerDirection<Bitboard> pushable = m_problem.pushableIn(position, scene);
        for (const Direction direction : allDirections)
            for (const Cell object : pushable[direction] & region.shifted(direction))
                visit(Push{object, direction}, m_problem.after(position, scene.floor, {object, direction}));
    }

    const DeadlockFilter& filterFor(const Bitboard& floor) {
        for (std::size_t back = 1; back <= std::min(m_filtersMade, m_filters.size()); ++back)
            if (const DeadlockFilter& filter = m_filters[(m_filtersMade - back) % m_filters.size()];
                filter.floor() == floor)
                return filter;
        m_counters.spend(tuning::price::deadlockFilter(m_problem.slotCount()));
        return *std::construct_at(&m_filters[m_filtersMade++ % m_filters.size()], m_problem, floor);
    }

    /// Lower comes first: few boxes, near their exits, in few pushes.
    int priorityOf(const Position& position, int pushes) const {
        int distance = 0;
        forEachSlot(position.boxesLeft(), [&](int box) {
            int nearest = unreachable;
            forEachSlot(m_problem.groupOf(box) & position.exits, [&](int exit) {
                nearest = std::min(nearest, manhattan(position.boxes[box], m_problem.exitCell(exit)));
            });
            distance += nearest + tuning::feasibility::boxPenalty;
        });
        return std::min(tuning::feasibility::pushWeight.of(pushes) +
                            tuning::feasibility::distanceWeight * distance,
                        bucketCount - 1);
    }

    void add(const Position& position, const Scene& scene, NodeId parent) {
        const Bitboard region = flood(Bitboard::of(position.car), scene.free);
        const Position key = byRegion(position, region);
        const auto [id, isNew] = m_store.insert(key, key.hash());
        m_counters.spend(tuning::price::feasibilityInsert);
        if (!isNew) {
            m_counters.pruned(PruneRule::Duplicate, position);
            return;
        }
        const int pushes = parent == 0 ? 0 : static_cast<int>(m_store[parent].cost) + 1;
        m_store[id].cost = pushes;
        m_store.push(m_store[id].parents, parent);
        if (m_problem.isFinished(position, scene.floor) &&
            region.has(m_problem.returnRule().home.value_or(position.car)))
            m_goal = id;
        const int priority = priorityOf(position, pushes);
        m_store.push(m_open[priority], id);
        m_lowest = std::min(m_lowest, priority);
    }

    void expand(NodeId id) {
        const Position position = m_store[id].position;
        const Scene scene = m_problem.sceneOf(position);
        // Once the last box has gone the open return may widen the floor, but then no rule has a box to
        // judge.
        const Bitboard widest = widestFloor(m_problem, position);
        const DeadlockFilter& filter = filterFor(widest);
        m_counters.expanded();
        m_counters.spend(tuning::price::feasibilityNode(position.liveBombs));
        if (missesWantedWall(m_problem, position, widest))
            return;
        sample(m_monitor, m_problem, position, std::nullopt);
        forEachPush(position, scene, [&](Push, const Position& child) {
            const Scene childScene = m_problem.sceneOf(child);
            m_counters.generated();
            m_counters.spend(tuning::price::feasibilitySuccessor);
            if (const std::optional<PruneRule> rule = filter.ruleAgainst(m_problem, child, childScene))
                m_counters.pruned(*rule, child);
            else
                add(child, childScene, id);
        });
    }

    /// Nodes do not store the push that made them, so it is found again.
    SOKOSCOPE_OWN_FRAME Push pushBetween(const Position& before, const Position& after) const {
        Push made;
        forEachPush(before, m_problem.sceneOf(before), [&](Push push, const Position& child) {
            if (byRegion(child, flood(Bitboard::of(child.car), m_problem.sceneOf(child).free)) == after)
                made = push;
        });
        assert(made.object != nowhere);
        return made;
    }

    /// As a plan if it is the goal, and else as the furthest position.
    void reportTo(BestPlan& best, NodeId end) {
        Pushes pushes;
        for (NodeId id = end, parent = 0; (parent = m_store.headOf(m_store[id].parents)) != 0; id = parent) {
            if (pushes.full())
                return;
            pushes.push_back(pushBetween(m_store[parent].position, m_store[id].position));
        }
        std::reverse(pushes.begin(), pushes.end());
        if (end == m_goal)
            best.offer(m_problem, pushes);
        else
            best.reportFurthest(m_problem, m_store[end].position, pushes);
    }

    const Problem& m_problem;
    Monitor& m_monitor;
    std::span<ListId> m_open;
    std::span<DeadlockFilter> m_filters;
    NodeStore m_store;
    LaneCounters m_counters;
    std::size_t m_filtersMade = 0;
    int m_lowest = bucketCount;
    NodeId m_goal = 0;
};

} // namespace

Feasibility searchFeasibility(const Problem& problem, BestPlan* best, std::uint64_t workLimit, Arena arena,
                              Monitor& monitor) {
    return FeasibilitySearch(problem, arena, monitor).run(best, workLimit);
}

} // namespace sokoscope::planner
