#include "planner/delivery/exact/exact_search.h"

#include "planner/delivery/exact/tie_break.h"

namespace sokoscope::planner {

ExactSearch::ExactSearch(const Problem& problem, BestPlan& best, LowerBound& bound, const Vicinity* vicinity,
                         Arena arena, Monitor& monitor, int lanes)
    : m_problem(problem), m_best(best), m_bound(bound), m_vicinity(vicinity), m_monitor(monitor),
      m_lanes(lanes),
      m_ceiling(static_cast<int>(best.ranking().score(best.plan()->cost) / Ranking::majorUnit)),
      m_grain(m_ceiling / maxBuckets + 1),
      m_nodesPerLane(std::clamp<std::size_t>(arena.bytesLeft() >> 16, 1, lanes > 1 ? 128 : 32)),
      m_open(arena.take<ListId>(maxBuckets)), m_expandedBy(arena.take<std::uint32_t>(maxBuckets)),
      m_batch(arena.take<NodeId>(m_nodesPerLane * lanes)),
      m_findings(arena.take<Finding>(m_batch.size() * PushExpander::mostFindingsPerNode(problem))),
      m_store(arena, monitor) {}

bool ExactSearch::run(Limits limits) {
    if (m_open.empty() || m_expandedBy.empty() || m_findings.empty() || !m_store.hasRoomFor(1) ||
        !m_store.prepareFor(1))
        return false;
    std::fill(m_open.begin(), m_open.end(), 0);
    const Position start = m_problem.canonical(m_problem.start());
    m_store.push(m_open[0], m_store.insert(start, start.hash()).first);
    const std::uint64_t began = m_monitor.work();
    for (; m_bucket <= m_ceiling / m_grain; ++m_bucket) {
        if (!m_vicinity && m_best.ranking().objective == Objective::Turns)
            m_best.raiseBound(m_bucket * m_grain);
        while (m_open[m_bucket] != 0)
            if (!m_monitor.within(limits.most) || looksHopeless(limits, began) || !expandBatch(limits.most))
                return false;
        m_expandedBy[m_bucket] = m_expanded;
    }
    Pushes pushes;
    if (!breakTies(m_problem, m_best.ranking(), m_store, m_finishes, m_monitor, pushes))
        return false;
    m_best.offer(m_problem, pushes);
    // A better plan may have been found and been too long to keep.
    return m_best.ranking().score(m_best.plan()->cost) / Ranking::majorUnit == m_ceiling;
}

// Each bucket is some times larger than the last, by a factor that slowly falls, which tells roughly what the
// rest will cost.
bool ExactSearch::looksHopeless(Limits limits, std::uint64_t began) const {
    if (m_monitor.work() < limits.sure)
        return false;
    const int stride = std::max(1, m_ceiling / m_grain / 24);
    if (m_bucket <= 2 * stride || m_expandedBy[m_bucket - 1] == 0)
        return false;
    constexpr std::uint64_t one = 256;
    const std::uint64_t last = m_expandedBy[m_bucket - 1];
    std::uint64_t growth = std::clamp(
        one * last / std::max<std::uint32_t>(m_expandedBy[m_bucket - 1 - stride], 1), one, 3 * one);
    std::uint64_t work = (m_monitor.work() - began) * last / m_expanded;
    for (int bucket = m_bucket; bucket <= m_ceiling / m_grain && work < limits.most; bucket += stride) {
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
    const std::size_t perNode = PushExpander::mostFindingsPerNode(m_problem);
    if (!m_store.hasRoomFor(count * perNode) || !m_store.prepareFor(count * perNode))
        return false;

    const int lanes = count >= 64 ? m_lanes : 1;
    const PushExpander::Shared shared{m_problem,
                                      m_best.ranking(),
                                      m_bound,
                                      m_vicinity,
                                      m_store,
                                      m_ceiling,
                                      std::min(m_ceiling, (m_bucket + 1) * m_grain - 1)};
    std::array<Tally, maxLanes> tallies;
    std::array<std::span<const Finding>, maxLanes> findings;
    runLanes(m_monitor, lanes, [&](int lane) {
        const std::size_t first = count * lane / lanes;
        const std::size_t size = count * (lane + 1) / lanes - first;
        Tally tally;
        findings[lane] = PushExpander(shared, m_findings.subspan(first * perNode, size * perNode), tally)
                             .expand(m_batch.subspan(first, size));
        tallies[lane] = tally;
    });

    const std::uint64_t before = m_monitor.work();
    for (int lane = 0; lane < lanes; ++lane) {
        for (std::size_t index = 0; index < findings[lane].size(); ++index) {
            if (index + 8 < findings[lane].size())
                m_store.prefetch(findings[lane][index + 8].hash);
            merge(findings[lane][index]);
        }
        tallies[lane].spend(findings[lane].size() * 4);
        tallies[lane].report(m_monitor, m_problem);
    }
    m_expanded += static_cast<std::uint32_t>(count);

    constexpr std::size_t sampleStride = 16;
    const std::uint64_t workPerSample = (m_monitor.work() - before) / (count / sampleStride + 1);
    for (std::size_t index = 0; index < count; index += sampleStride) {
        const Position& position = m_store[m_batch[index]].position;
        sample(m_monitor, m_problem, position, std::nullopt);
        m_bound.noteWork(position, workPerSample,
                         m_vicinity
                             ? m_monitor.work() + (workLimit - std::min(workLimit, m_monitor.work())) / 4
                             : workLimit);
    }
    return true;
}

void ExactSearch::merge(const Finding& finding) {
    if (finding.total > m_ceiling)
        return;
    if (finding.kind == Finding::Kind::Postponed) {
        m_store[finding.node].expanded = 0;
        m_store.push(m_open[bucketOf(finding.total)], finding.node);
    } else if (finding.kind == Finding::Kind::Finish) {
        if (finding.total < m_ceiling) {
            m_ceiling = finding.total;
            m_finishes = 0;
            offerFirstWayTo(finding.node);
        }
        m_store.push(m_finishes, finding.node);
    } else {
        const auto [id, isNew] = m_store.insert(finding.position, finding.hash);
        Node& node = m_store[id];
        if (isNew || finding.cost < static_cast<int>(node.cost)) {
            while (node.parents != 0)
                m_store.pop(node.parents);
            node = {finding.position, static_cast<std::uint32_t>(finding.cost)};
            m_store.push(m_open[bucketOf(finding.total)], id);
        }
        if (finding.cost == static_cast<int>(node.cost) && id != startNode)
            m_store.push(node.parents, finding.node);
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
