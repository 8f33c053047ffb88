#include "planner/delivery/exact/exact_search.h"

#include "planner/delivery/exact/tie_break.h"

namespace sokoscope::planner {

ExactSearch::ExactSearch(const Problem& problem, BestPlan& best, LowerBound& bound,
                         const Neighbourhood* neighbourhood, Arena arena, Monitor& monitor, int lanes)
    : m_problem(problem), m_best(best), m_bound(bound), m_neighbourhood(neighbourhood), m_monitor(monitor),
      m_lanes(lanes),
      m_costLimit(static_cast<int>(best.ranking().score(best.plan()->cost) / Ranking::majorUnit)),
      m_bucketWidth(m_costLimit / maxBuckets + 1),
      m_nodesPerLane(std::clamp<std::size_t>(arena.bytesLeft() >> 16, 1, lanes > 1 ? 128 : 32)),
      m_open(arena.take<ListId>(maxBuckets)), m_expandedBy(arena.take<std::uint32_t>(maxBuckets)),
      m_batch(arena.take<NodeId>(m_nodesPerLane * lanes)),
      m_results(arena.take<LaneResult>(m_batch.size() * PushExpander::mostResultsPerNode(problem))),
      m_store(arena, monitor) {}

bool ExactSearch::run(Limits limits) {
    if (m_open.empty() || m_expandedBy.empty() || m_results.empty() || !m_store.hasRoomFor(1) ||
        !m_store.prepareFor(1))
        return false;
    std::fill(m_open.begin(), m_open.end(), 0);
    const Position start = m_problem.canonical(m_problem.start());
    m_store.push(m_open[0], m_store.insert(start, start.hash()).first);
    const std::uint64_t began = m_monitor.work();
    for (; m_bucket <= m_costLimit / m_bucketWidth; ++m_bucket) {
        if (!m_neighbourhood && m_best.ranking().objective == Objective::Turns)
            m_best.raiseBound(m_bucket * m_bucketWidth);
        while (m_open[m_bucket] != 0)
            if (!m_monitor.within(limits.most) || isUnlikelyToFinish(limits, began) ||
                !expandBatch(limits.most))
                return false;
        m_expandedBy[m_bucket] = m_expanded;
    }
    Pushes pushes;
    if (!breakTies(m_problem, m_best.ranking(), m_store, m_finishes, m_monitor, pushes))
        return false;
    m_best.offer(m_problem, pushes);
    // A better plan may have been found and been too long to keep.
    return m_best.ranking().score(m_best.plan()->cost) / Ranking::majorUnit == m_costLimit;
}

// Each bucket is some times larger than the last, by a factor that slowly falls, which tells roughly what the
// rest will cost.
bool ExactSearch::isUnlikelyToFinish(Limits limits, std::uint64_t began) const {
    if (m_monitor.work() < limits.sure)
        return false;
    const int stride = std::max(1, m_costLimit / m_bucketWidth / 24);
    if (m_bucket <= 2 * stride || m_expandedBy[m_bucket - 1] == 0)
        return false;
    constexpr std::uint64_t one = 256;
    const std::uint64_t last = m_expandedBy[m_bucket - 1];
    std::uint64_t growth = std::clamp(
        one * last / std::max<std::uint32_t>(m_expandedBy[m_bucket - 1 - stride], 1), one, 3 * one);
    std::uint64_t work = (m_monitor.work() - began) * last / m_expanded;
    for (int bucket = m_bucket; bucket <= m_costLimit / m_bucketWidth && work < limits.most;
         bucket += stride) {
        work = work * growth / one;
        growth = one + (growth - one) * 13 / 16;
    }
    return began + work >= limits.most;
}

bool ExactSearch::expandBatch(std::uint64_t workLimit) {
    std::size_t count = 0;
    while (count < m_batch.size() && m_open[m_bucket] != 0) {
        m_batch[count] = m_store.pop(m_open[m_bucket]);
        m_store.prefetchNode(m_batch[count++]);
    }
    const auto alreadyExpanded = [&](NodeId id) {
        const bool was = m_store[id].expanded != 0;
        m_store[id].expanded = 1;
        return was;
    };
    count = std::remove_if(m_batch.begin(), m_batch.begin() + static_cast<std::ptrdiff_t>(count),
                           alreadyExpanded) -
            m_batch.begin();
    const std::size_t perNode = PushExpander::mostResultsPerNode(m_problem);
    if (!m_store.hasRoomFor(count * perNode) || !m_store.prepareFor(count * perNode))
        return false;

    const int lanes = count >= 64 ? m_lanes : 1;
    const PushExpander::Shared shared{m_problem,
                                      m_best.ranking(),
                                      m_bound,
                                      m_neighbourhood,
                                      m_store,
                                      m_costLimit,
                                      std::min(m_costLimit, (m_bucket + 1) * m_bucketWidth - 1)};
    std::array<LaneCounters, maxLanes> laneCounters;
    std::array<std::span<const LaneResult>, maxLanes> results;
    runLanes(m_monitor, lanes, [&](int lane) {
        const std::size_t first = count * lane / lanes;
        const std::size_t size = count * (lane + 1) / lanes - first;
        LaneCounters counters;
        results[lane] = PushExpander(shared, m_results.subspan(first * perNode, size * perNode), counters)
                            .expand(m_batch.subspan(first, size));
        laneCounters[lane] = counters;
    });

    const std::uint64_t before = m_monitor.work();
    for (int lane = 0; lane < lanes; ++lane) {
        for (std::size_t index = 0; index < results[lane].size(); ++index) {
            if (index + 8 < results[lane].size())
                m_store.prefetch(results[lane][index + 8].hash);
            merge(results[lane][index]);
        }
        laneCounters[lane].spend(results[lane].size() * 4);
        laneCounters[lane].report(m_monitor, m_problem);
    }
    m_expanded += static_cast<std::uint32_t>(count);

    constexpr std::size_t sampleStride = 16;
    const std::uint64_t workPerSample = (m_monitor.work() - before) / (count / sampleStride + 1);
    for (std::size_t index = 0; index < count; index += sampleStride) {
        const Position& position = m_store[m_batch[index]].position;
        sample(m_monitor, m_problem, position, std::nullopt);
        m_bound.noteWork(position, workPerSample,
                         m_neighbourhood
                             ? m_monitor.work() + (workLimit - std::min(workLimit, m_monitor.work())) / 4
                             : workLimit);
    }
    return true;
}

void ExactSearch::merge(const LaneResult& result) {
    if (result.total > m_costLimit)
        return;
    if (result.kind == LaneResult::Kind::Postponed) {
        m_store[result.node].expanded = 0;
        m_store.push(m_open[bucketOf(result.total)], result.node);
    } else if (result.kind == LaneResult::Kind::Finish) {
        if (result.total < m_costLimit) {
            m_costLimit = result.total;
            m_finishes = 0;
            offerFirstWayTo(result.node);
        }
        m_store.push(m_finishes, result.node);
    } else {
        const auto [id, isNew] = m_store.insert(result.position, result.hash);
        Node& node = m_store[id];
        if (isNew || result.cost < static_cast<int>(node.cost)) {
            while (node.parents != 0)
                m_store.pop(node.parents);
            node = {result.position, static_cast<std::uint32_t>(result.cost)};
            m_store.push(m_open[bucketOf(result.total)], id);
        }
        if (result.cost == static_cast<int>(node.cost) && id != startNode)
            m_store.push(node.parents, result.node);
    }
}

// Each node's oldest parent was there before it, so following those cannot go round in a circle.
void ExactSearch::offerFirstWayTo(NodeId finish) {
    Pushes pushes;
    for (NodeId id = finish; id != startNode;) {
        if (pushes.full())
            return;
        pushes.push_back(lastPushOf(m_store[id].position));
        ListId oldest = m_store[id].parents;
        while (m_store.tailOf(oldest) != 0)
            oldest = m_store.tailOf(oldest);
        id = m_store.headOf(oldest);
    }
    std::reverse(pushes.begin(), pushes.end());
    m_best.offer(m_problem, pushes);
}

} // namespace sokoscope::planner
