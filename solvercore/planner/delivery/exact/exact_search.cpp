// A node's total is its cost and a true bound on the rest. Nodes are expanded in the order of their totals,
// so when none is left at or below the best plan's cost, no better plan exists.

#include "planner/delivery/exact/exact_search.h"

#include "planner/common/own_frame.h"
#include "planner/delivery/exact/tie_break.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

namespace {

int firstFigureOf(const BestPlan& best) {
    return static_cast<int>(best.ranking().score(*best.cost()) / Ranking::majorUnit);
}

/// The search rounds the time of each leg, and the ranking only their sum.
int roundingOf(const BestPlan& best) {
    return best.ranking().countsLegs() ? best.cost()->legs : 0;
}

} // namespace

ExactSearch::ExactSearch(const Problem& problem, BestPlan& best, LowerBound& bound,
                         const Neighbourhood* neighbourhood, Arena arena, Monitor& monitor, int lanes)
    : m_problem(problem), m_best(best), m_bound(bound), m_neighbourhood(neighbourhood), m_monitor(monitor),
      m_lanes(lanes), m_costLimit(firstFigureOf(best) + roundingOf(best)),
      m_bucketWidth(m_costLimit / maxBuckets + 1),
      m_nodesPerLane(
          std::clamp<std::size_t>(arena.bytesLeft() / tuning::exact::bytesPerBatchNode, 1,
                                  lanes > 1 ? tuning::exact::batchPerLane : tuning::exact::batchForOneLane)),
      m_open(arena.take<ListId>(lastBucket() + 1)), m_expandedBy(arena.take<std::uint32_t>(m_open.size())),
      m_batch(arena.take<NodeId>(m_nodesPerLane * lanes)),
      m_results(arena.take<LaneResult>(m_batch.size() * PushExpander::mostResultsPerNode(problem))),
      m_laneCounters(arena.take<LaneCounters>(lanes)), m_store(arena, monitor) {}

bool ExactSearch::run(Limits limits) {
    assert(m_best.solves(m_problem) && lastBucket() < maxBuckets);
    const bool fits = !m_open.empty() && !m_expandedBy.empty() && !m_results.empty() &&
                      !m_laneCounters.empty() && m_store.hasRoomFor(1);
    if (!fits || !m_store.prepareFor(1))
        return false;

    // Step 1. Put the start in the first bucket.
    std::fill(m_open.begin(), m_open.end(), 0);
    const Position start = m_problem.canonical(m_problem.start());
    m_store.push(m_open[0], m_store.insert(start, start.hash()).first);

    const std::uint64_t began = m_monitor.work();
    const bool provesTurns = !m_neighbourhood && m_best.ranking().objective == Objective::Turns;
    for (; m_bucket <= lastBucket(); ++m_bucket) {
        // Step 2. The buckets below this one are empty, so no plan costs less.
        if (provesTurns)
            m_best.raiseBound(m_bucket * m_bucketWidth);

        // Step 3. Expand this bucket until it is empty, unless the end is out of reach.
        while (m_open[m_bucket] != 0)
            if (!m_monitor.within(limits.most) || isUnlikelyToFinish(limits, began) ||
                !expandBatch(limits.most))
                return false;
        m_expandedBy[m_bucket] = m_expanded;
    }

    // Step 4. Of all plans with the best first figure, take the one with the best second figure.
    return offerBestOfTies();
}

SOKOSCOPE_OWN_FRAME bool ExactSearch::offerBestOfTies() {
    Pushes pushes;
    if (!breakTies(m_problem, m_best.ranking(), m_store, m_finishes, m_monitor, pushes))
        return false;
    m_best.offer(m_problem, pushes);
    // A better plan may have been found and been too long to keep.
    return firstFigureOf(m_best) <= m_costLimit + roundingOf(m_best);
}

// Each bucket is some times larger than the last, by a factor that slowly falls. That tells roughly what the
// rest will cost.
bool ExactSearch::isUnlikelyToFinish(Limits limits, std::uint64_t began) const {
    if (m_monitor.work() < limits.always)
        return false;
    const int stride = std::max(1, lastBucket() / tuning::exact::forecastSteps);
    const bool tooEarlyToTell = m_bucket <= 2 * stride || m_expandedBy[m_bucket - 1] == 0;
    if (tooEarlyToTell)
        return false;
    constexpr std::uint64_t one = 256; // The growth is a whole number of these parts.
    const std::uint64_t last = m_expandedBy[m_bucket - 1];
    const std::uint32_t earlier = std::max<std::uint32_t>(m_expandedBy[m_bucket - 1 - stride], 1);
    std::uint64_t growth = std::clamp(one * last / earlier, one, tuning::exact::mostGrowth * one);
    std::uint64_t work = (m_monitor.work() - began) * last / m_expanded;
    for (int bucket = m_bucket; bucket <= lastBucket() && work < limits.most; bucket += stride) {
        work = work * growth / one;
        growth = one + tuning::exact::growthKept.of(growth - one);
    }
    return began + work >= limits.most;
}

// A node is queued again whenever its cost falls, so some in the bucket have been expanded already.
std::span<NodeId> ExactSearch::takeBatch() {
    std::size_t count = 0;
    while (count < m_batch.size() && m_open[m_bucket] != 0) {
        m_batch[count] = m_store.pop(m_open[m_bucket]);
        m_store.prefetchNode(m_batch[count++]);
    }
    std::size_t kept = 0;
    for (const NodeId id : m_batch.first(count)) {
        if (m_store[id].expanded == 0)
            m_batch[kept++] = id;
        m_store[id].expanded = 1;
    }
    return m_batch.first(kept);
}

bool ExactSearch::expandBatch(std::uint64_t workLimit) {
    // Step 3a. Take some nodes, and make sure that all their successors will fit.
    const std::span<const NodeId> batch = takeBatch();
    const std::size_t count = batch.size();
    const std::size_t perNode = PushExpander::mostResultsPerNode(m_problem);
    if (!m_store.hasRoomFor(count * perNode) || !m_store.prepareFor(count * perNode))
        return false;

    // Step 3b. Expand them in lanes, which only read the store.
    const int lanes = count >= tuning::exact::leastBatchForLanes ? m_lanes : 1;
    const int bucketLimit = std::min(m_costLimit, (m_bucket + 1) * m_bucketWidth - 1);
    const PushExpander::Shared shared{m_problem, m_best.ranking(), m_bound,    m_neighbourhood,
                                      m_store,   m_costLimit,      bucketLimit};
    std::array<std::span<const LaneResult>, maxLanes> results;
    runLanes(m_monitor, lanes, [&](int lane) {
        const std::size_t first = count * lane / lanes;
        const std::size_t size = count * (lane + 1) / lanes - first;
        LaneCounters counters;
        results[lane] = PushExpander(shared, m_results.subspan(first * perNode, size * perNode), counters)
                            .expand(batch.subspan(first, size));
        m_laneCounters[lane] = counters;
    });

    // Step 3c. Merge what they found into the store, lane by lane.
    const std::uint64_t before = m_monitor.work();
    for (int lane = 0; lane < lanes; ++lane) {
        mergeAll(results[lane]);
        m_laneCounters[lane].spend(results[lane].size() * tuning::price::exactMerge);
        m_laneCounters[lane].report(m_monitor, m_problem);
    }
    m_expanded += static_cast<std::uint32_t>(count);

    // Step 3d. Tell the lower bound where the work went, so that it can build better tables there.
    reportToBound(batch, m_monitor.work() - before, workLimit);
    return true;
}

void ExactSearch::reportToBound(std::span<const NodeId> batch, std::uint64_t work, std::uint64_t workLimit) {
    using tuning::exact::sampleStride;
    const std::uint64_t workPerSample = work / (batch.size() / sampleStride + 1);
    for (std::size_t index = 0; index < batch.size(); index += sampleStride) {
        const Position& position = m_store[batch[index]].position;
        sample(m_monitor, m_problem, position, std::nullopt);
        const std::uint64_t tableLimit =
            m_neighbourhood
                ? m_monitor.work() + tuning::exact::tableShareInPolish.of(m_monitor.workLeft(workLimit))
                : workLimit;
        m_bound.noteWork(position, workPerSample, tableLimit);
    }
}

void ExactSearch::mergeAll(std::span<const LaneResult> results) {
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (const std::size_t ahead = index + tuning::exact::prefetchDistance; ahead < results.size())
            m_store.prefetch(results[ahead].hash);
        merge(results[index]);
    }
}

void ExactSearch::merge(const LaneResult& result) {
    if (result.total > m_costLimit)
        return;
    switch (result.kind) {
    case LaneResult::Kind::Successor: mergeSuccessor(result); break;
    case LaneResult::Kind::Finish: mergeFinish(result); break;
    case LaneResult::Kind::Postponed:
        assert(bucketOf(result.total) > m_bucket); // Or it would be taken again for ever.
        m_store[result.node].expanded = 0;
        m_store.push(m_open[bucketOf(result.total)], result.node);
        break;
    }
}

void ExactSearch::mergeFinish(const LaneResult& finish) {
    if (finish.total < m_costLimit) {
        m_costLimit = finish.total;
        m_finishes = 0;
        offerFirstWayTo(finish.node); // At once, because the search may not get to its end.
    }
    m_store.push(m_finishes, finish.node);
}

void ExactSearch::mergeSuccessor(const LaneResult& successor) {
    assert(successor.cost <= successor.total);
    const auto [id, isNew] = m_store.insert(successor.position, successor.hash);
    Node& node = m_store[id];
    if (isNew || successor.cost < static_cast<int>(node.cost)) {
        while (node.parents != 0)
            m_store.pop(node.parents);
        node = {successor.position, static_cast<std::uint32_t>(successor.cost)};
        m_store.push(m_open[bucketOf(successor.total)], id);
    }
    if (successor.cost == static_cast<int>(node.cost) && id != startNode)
        m_store.push(node.parents, successor.node);
}

// Each node's oldest parent was there before it, so following those cannot go round in a circle.
SOKOSCOPE_OWN_FRAME void ExactSearch::offerFirstWayTo(NodeId finish) {
    Pushes pushes;
    for (NodeId id = finish; id != startNode;) {
        if (pushes.full())
            return;
        pushes.push_back(lastPushOf(m_store[id].position));
        ListId oldest = m_store[id].parents;
        assert(oldest != 0);
        while (m_store.tailOf(oldest) != 0)
            oldest = m_store.tailOf(oldest);
        id = m_store.headOf(oldest);
    }
    std::reverse(pushes.begin(), pushes.end());
    m_best.offer(m_problem, pushes);
}

} // namespace sokoscope::planner
