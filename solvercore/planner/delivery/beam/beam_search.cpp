#include "planner/delivery/beam/beam_search.h"

#include "planner/delivery/deadlocks/best_case.h"

namespace sokoscope::planner {

namespace {

constexpr std::size_t historyPerWidth = 128;
constexpr std::size_t nodesPerLane = 12;
constexpr std::size_t successorsPerLane = 4096;

} // namespace

struct HeldSuccessor {
    BeamNode node;
    std::uint32_t finished;
};

/// The state of one pass. With one lane it takes successors itself; with more, each lane holds its own until
/// merged.
class BeamSearch::Pass final : BeamExpander::Sink {
public:
    Pass(BeamSearch& search, int width, Arena arena)
        : m_search(search), m_width(width), m_lanes(std::clamp(width / 32, 1, search.m_laneCount)),
          m_layers(width, arena), m_seen(width, arena),
          m_held(arena.take<HeldSuccessor>(m_lanes > 1 ? m_lanes * successorsPerLane : 0)),
          m_history(arena.take<BeamMove>(
              std::min<std::size_t>(arena.bytesLeft() / sizeof(BeamMove), width * 1024))),
          m_shared{search.m_problem, search.m_weights, search.m_blastable, search.m_cache,
                   m_layers,         m_seen,           search.m_bestCost,  search.m_tieSeed} {}

    bool run(std::uint64_t workLimit) {
        if (!m_layers.fits() || !m_seen.fits())
            return false;
        Monitor& monitor = m_search.m_monitor;
        const Problem& problem = m_search.m_problem;
        const BeamNode start{problem.canonical(problem.start())};
        m_layers.add(start);
        bool wasFull = false;
        while (!m_layers.empty() && monitor.within(workLimit)) {
            std::span<BeamNode> nodes = m_layers.advance();
            wasFull |= std::ssize(nodes) == m_width;
            const auto superseded = [&](const BeamNode& node) {
                return m_seen.metBelow(node, node.cost) || node.cost > m_shared.bestCost;
            };
            nodes = nodes.first(std::remove_if(nodes.begin(), nodes.end(), superseded) - nodes.begin());
            if (m_historySize + nodes.size() > m_history.size())
                break;
            while (!nodes.empty() && monitor.within(workLimit)) {
                const std::size_t count = std::min(nodes.size(), m_lanes > 1 ? m_lanes * nodesPerLane : 1);
                sample(monitor, problem, nodes.front().position, std::nullopt);
                expandBatch(nodes.first(count));
                nodes = nodes.subspan(count);
                m_search.m_cache.share();
                monitor.spend(m_layers.takeWork());
            }
        }
        m_search.m_bestCost = m_shared.bestCost;
        return wasFull;
    }

private:
    struct Lane final : BeamExpander::Sink {
        std::span<HeldSuccessor> held;
        std::size_t count = 0;
        LaneCounters counters;

        void take(const BeamNode& node, bool finished) override {
            if (count < held.size())
                held[count++] = {node, finished};
        }
    };

    void expandBatch(std::span<const BeamNode> nodes) {
        const std::uint32_t firstId = m_historySize;
        for (const BeamNode& node : nodes)
            m_history[m_historySize++] = node.move;
        if (m_lanes > 1) {
            expandInLanes(nodes, firstId);
            return;
        }
        LaneCounters counters;
        BeamExpander(m_shared, 0, m_search.m_sweeps[0], counters, *this).expand(nodes.front(), firstId);
        counters.report(m_search.m_monitor, m_search.m_problem);
    }

    void expandInLanes(std::span<const BeamNode> nodes, std::uint32_t firstId) {
        std::array<Lane, maxLanes> lanes;
        runLanes(m_search.m_monitor, m_lanes, [&](int number) {
            Lane lane;
            lane.held = m_held.subspan(number * successorsPerLane, successorsPerLane);
            BeamExpander expander(m_shared, number, m_search.m_sweeps[number], lane.counters, lane);
            for (std::size_t index = number; index < nodes.size(); index += m_lanes)
                expander.expand(nodes[index], firstId + static_cast<std::uint32_t>(index));
            lanes[number] = lane;
        });
        for (Lane& lane : std::span(lanes).first(m_lanes)) {
            for (const HeldSuccessor& successor : lane.held.first(lane.count))
                if (!m_seen.metBelow(successor.node, successor.node.cost + 1))
                    take(successor.node, successor.finished != 0);
            lane.counters.report(m_search.m_monitor, m_search.m_problem);
        }
    }

    void take(const BeamNode& node, bool finished) override {
        m_seen.record(node);
        if (!finished) {
            m_layers.add(node);
            if (node.position.exits == 0 && !m_search.m_best.plan())
                offer(node.move);
            return;
        }
        // Plans that tie here may still differ in the second figure, but spelling each one out is dear.
        m_tiesLeft = node.total < m_shared.bestCost ? 2 + m_width / 4 : m_tiesLeft;
        if (node.total <= m_shared.bestCost && m_tiesLeft-- > 0 && offer(node.move))
            m_shared.bestCost = node.total;
    }

    /// False if the moves are too many to spell.
    bool offer(const BeamMove& last) {
        const Problem& problem = m_search.m_problem;
        int depth = 0;
        for (const BeamMove* move = &last; move->parent != 0; move = &m_history[move->parent])
            ++depth;
        Pushes pushes;
        Position position = problem.start();
        for (; depth >= 0; --depth) {
            const BeamMove* move = &last;
            for (int back = 0; back < depth; ++back)
                move = &m_history[move->parent];
            const Scene scene = problem.sceneOf(position);
            if (!(move->straight ? appendStraightPushes(*move, pushes)
                                 : appendSweptPushes(position, scene, *move, pushes)))
                return false;
            position = problem.moved(position, scene.floor, move->from, move->to, move->direction);
        }
        m_search.m_best.offer(problem, pushes);
        return true;
    }

    static bool appendStraightPushes(const BeamMove& move, Pushes& pushes) {
        for (Cell cell = move.from; cell != move.to; cell = cell + move.direction) {
            if (pushes.full())
                return false;
            pushes.push_back({cell, move.direction});
        }
        return true;
    }

    bool appendSweptPushes(const Position& position, const Scene& scene, const BeamMove& move,
                           Pushes& pushes) {
        ObjectSweep& sweep = m_search.m_sweeps.back();
        const PerDirection<int> first = turnsToPush(scene.free, position.car, position.heading(), move.from);
        m_search.m_monitor.spend(sweep.run(m_search.m_problem, position, scene, move.from, first, {}));
        return sweep.appendPushes(move.to, move.direction, pushes);
    }

    BeamSearch& m_search;
    int m_width;
    int m_lanes;
    BeamLayers m_layers;
    SeenPositions m_seen;
    std::span<HeldSuccessor> m_held;
    std::span<BeamMove> m_history;
    std::uint32_t m_historySize = 0;
    int m_tiesLeft = 2;
    BeamPass m_shared;
};

BeamSearch::BeamSearch(const Problem& problem, BestPlan& best, Monitor& monitor, Arena arena,
                       const Schedule& schedule, Weights weights)
    : m_problem(problem), m_best(best), m_monitor(monitor), m_arena(arena), m_laneCount(schedule.lanes),
      m_tieSeed(schedule.round * 0x9E3779B9U), m_weights(weights),
      m_blastable(widestFloor(problem, problem.start())),
      m_sweeps(m_arena.take<ObjectSweep>(m_laneCount + 1)),
      m_cache(problem, m_weights, m_laneCount, std::min(schedule.cacheBytes, m_arena.bytesLeft() / 3),
              m_arena) {
    // With steps in them, the beam's costs are too rough to be held against a real plan's.
    if (best.solves(problem) && best.ranking().objective == Objective::Turns)
        m_bestCost = std::min(m_bestCost, best.plan()->cost.turns);
}

int BeamSearch::widest() const {
    constexpr std::size_t perWidth =
        BeamLayers::bytesPerWidth + SeenPositions::bytesPerWidth + historyPerWidth * sizeof(BeamMove);
    const std::size_t held = m_laneCount > 1 ? m_laneCount * successorsPerLane * sizeof(HeldSuccessor) : 0;
    if (m_sweeps.empty() || !m_cache.fits() || m_arena.bytesLeft() < held)
        return 0;
    return static_cast<int>(std::min<std::size_t>((m_arena.bytesLeft() - held) / perWidth, 30'000));
}

bool BeamSearch::run(int width, std::uint64_t workLimit) {
    return Pass(*this, width, m_arena).run(workLimit);
}

} // namespace sokoscope::planner
