// One pass of the beam, from the cheapest layer to the last. beam_expander.cpp finds the moves.

#include "planner/delivery/beam/beam_search.h"

#include "planner/build_options.h"
#include "planner/common/own_frame.h"
#include "planner/delivery/beam/beam_history.h"
#include "planner/delivery/deadlocks/widest_floor.h"
#include "planner/delivery/tuning.h"

#include <limits>

namespace sokoscope::planner {

using tuning::beam::successorsPerLane;

/// For what the lanes of a batch report.
constexpr std::size_t roomForLanes = 2560;

/// A successor that waits in its lane until the lanes are merged.
struct HeldSuccessor {
    BeamNode node;
    std::uint32_t finished;
};

/// The state of one pass. With one lane it takes successors itself; with more, each lane holds its own until
/// merged.
class BeamSearch::Pass final : BeamExpander::Sink {
public:
    Pass(BeamSearch& search, int width, Arena arena)
        : m_search(search), m_width(width),
          m_lanes(std::clamp(width / tuning::beam::widthPerLane, 1, search.m_laneCount)),
          m_legPrices(search.m_legPrices ? std::optional(search.m_legPrices->forWidth(width)) : std::nullopt),
          m_layers(width,
                   m_legPrices                 ? m_legPrices->layerShift()
                   : search.m_weights.step > 0 ? tuning::beam::layerShiftWithSteps
                                               : 0,
                   arena),
          m_seen(width, arena),
          m_held(arena.take<HeldSuccessor>(m_lanes > 1 ? m_lanes * successorsPerLane : 0)),
          m_laneResults(m_lanes > 1 ? arena.make<std::array<Lane, maxLanes>, roomForLanes>() : nullptr),
          m_history(arena.take<BeamMove>(std::min<std::size_t>(arena.bytesLeft() / sizeof(BeamMove),
                                                               width * tuning::beam::mostHistoryPerWidth))),
          m_shared{search.m_problem,  search.m_weights,  search.m_blastable,
                   search.m_cache,    m_layers,          m_seen,
                   search.m_bestCost, search.m_tieSeed,  m_legPrices,
                   search.m_tourRows, search.m_laneCount} {}

    bool run(std::uint64_t workLimit) {
        if (!m_layers.fits() || !m_seen.fits())
            return false;
        Monitor& monitor = m_search.m_monitor;

        // Step 1. Put the start in the first layer.
        m_layers.add({m_search.m_problem.canonical(m_search.m_problem.start())});
        bool wasFull = false;
        while (!m_layers.empty() && monitor.within(workLimit)) {
            // Step 2. Take the cheapest layer, cut down to the width.
            std::span<BeamNode> nodes = m_layers.advance();
            assert(std::ssize(nodes) <= m_width);
            wasFull |= std::ssize(nodes) == m_width;

            // Step 3. Drop positions that were since reached for less, or that cost more than the best plan.
            const auto isBeaten = [&](const BeamNode& node) {
                return m_seen.metBelow(node, node.cost) || node.cost > m_shared.bestCost;
            };
            nodes = nodes.first(std::remove_if(nodes.begin(), nodes.end(), isBeaten) - nodes.begin());
            if (!m_history.hasRoomFor(nodes.size()) || isStuck(nodes))
                break;

            // Step 4. Expand the rest. `take` puts each successor in a later layer, or offers it as a plan.
            expandLayer(nodes, workLimit);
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

    /// A pass that has lost its way can shuffle objects for hundreds of layers, and never look nearer to the
    /// end.
    bool isStuck(std::span<const BeamNode> nodes) {
        m_idleLayers += nodes.empty() ? 0 : 1;
        for (const BeamNode& node : nodes) {
            if (const int estimate = node.total - node.cost;
                estimate < m_leastEstimate && m_history.size() > 0) {
                m_leastEstimate = estimate;
                m_idleLayers = 0;
            }
        }
        return m_idleLayers >
               tuning::beam::patience(m_width) * (m_legPrices ? tuning::legs::patienceFactor : 1);
    }

    void expandLayer(std::span<const BeamNode> nodes, std::uint64_t workLimit) {
        Monitor& monitor = m_search.m_monitor;
        const std::size_t batchSize = m_lanes > 1 ? m_lanes * tuning::beam::nodesPerLane : 1;
        while (!nodes.empty() && monitor.within(workLimit)) {
            const std::size_t count = std::min(nodes.size(), batchSize);
            sample(monitor, m_search.m_problem, nodes.front().position, std::nullopt);
            expandBatch(nodes.first(count));
            if (const std::optional<BeamNode> furthest = std::exchange(m_furthest, std::nullopt))
                reportFurthest(*furthest);
            if (!m_plans.empty())
                offerPlans();
            nodes = nodes.subspan(count);
            m_search.m_cache.share();
            monitor.spend(m_layers.takeWork());
        }
    }

    void expandBatch(std::span<const BeamNode> nodes) {
        const std::uint32_t firstId = m_history.size();
        for (const BeamNode& node : nodes)
            m_history.add(node.move);
        if (build::hasHigherEfforts && m_lanes > 1) {
            expandInLanes(nodes, firstId);
            return;
        }
        LaneCounters counters;
        BeamExpander(m_shared, 0, m_search.m_sweeps[0], counters, *this).expand(nodes.front(), firstId);
        counters.report(m_search.m_monitor, m_search.m_problem);
    }

    SOKOSCOPE_OWN_FRAME void expandInLanes(std::span<const BeamNode> nodes, std::uint32_t firstId) {
        std::array<Lane, maxLanes>& lanes = *m_laneResults;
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
            // A plan that cannot get home is still better than none.
            if (node.position.allDelivered() && !m_search.m_best.cost() && m_plans.empty())
                m_plans.push_back(node.move);
            if (m_search.m_best.isFurthest(node.position) &&
                (!m_furthest ||
                 BestPlan::distanceLeft(node.position) < BestPlan::distanceLeft(m_furthest->position)))
                m_furthest = node;
            return;
        }
        if (node.total < m_shared.bestCost)
            m_tiesLeft = tuning::beam::leastTies + tuning::beam::tiesPerWidth.of(m_width);
        if (node.total > m_shared.bestCost || m_tiesLeft-- <= 0)
            return;
        m_shared.bestCost = node.total;
        if (m_plans.full())
            m_plans.pop_back();
        m_plans.push_back(node.move);
    }

    /// Writing a plan out takes much stack, and so does expanding a position. So plans wait for the batch to
    /// end.
    SOKOSCOPE_OWN_FRAME void offerPlans() {
        for (const BeamMove& last : m_plans)
            if (Pushes pushes; m_history.appendPushes(m_search.m_problem, last, m_search.m_sweeps[0],
                                                      m_search.m_monitor, pushes))
                m_search.m_best.offer(m_search.m_problem, pushes);
        m_plans.clear();
    }

    SOKOSCOPE_OWN_FRAME void reportFurthest(const BeamNode& node) {
        Monitor uncounted({});
        if (Pushes pushes;
            m_history.appendPushes(m_search.m_problem, node.move, m_search.m_sweeps[0], uncounted, pushes))
            m_search.m_best.reportFurthest(m_search.m_problem, node.position, pushes);
    }

    BeamSearch& m_search;
    int m_width;
    int m_lanes;
    std::optional<LegPrices> m_legPrices;
    BeamLayers m_layers;
    SeenPositions m_seen;
    std::span<HeldSuccessor> m_held;
    std::array<Lane, maxLanes>* m_laneResults;
    BeamHistory m_history;
    int m_tiesLeft = tuning::beam::leastTies;
    FixedVector<BeamMove, tuning::beam::plansPerBatch> m_plans; ///< Their last moves.
    std::optional<BeamNode> m_furthest; ///< Of this batch, if the observer would like to hear of it.
    int m_leastEstimate = std::numeric_limits<int>::max();
    int m_idleLayers = 0;
    BeamPass m_shared;
};

BeamSearch::BeamSearch(const Problem& problem, BestPlan& best, Monitor& monitor, Arena arena,
                       const BeamSettings& settings, const Ranking& steering)
    : m_problem(problem), m_best(best), m_monitor(monitor), m_arena(arena), m_laneCount(settings.lanes),
      m_tieSeed(settings.round * 0x9E3779B9U), m_weights(Weights::of(steering)),
      m_blastable(widestFloor(problem, problem.start())), m_sweeps(m_arena.take<ObjectSweep>(m_laneCount)),
      m_cache(problem, m_weights, m_laneCount,
              std::min(settings.cacheBytes, tuning::beam::cacheMemory.of(m_arena.bytesLeft())), m_arena) {
    const std::size_t tables = 2 * static_cast<std::size_t>(m_laneCount);
    const std::size_t fitting = tuning::beam::tourMemory.of(m_arena.bytesLeft()) / sizeof(CostRow) / tables;
    m_tourRows = m_arena.take<CostRow>(
        tables * std::min(std::size_t{1} << problem.slotCount(), std::bit_floor(fitting)));
    if (steering.countsLegs())
        m_legPrices.emplace(steering.robot, m_weights, best.cost());
    // With steps in them, the beam's costs are too rough to be held against a real plan's.
    if (best.solves(problem) && best.ranking().objective == Objective::Turns)
        m_bestCost = std::min(m_bestCost, best.cost()->turns);
}

int BeamSearch::widest() const {
    constexpr std::size_t perWidth = BeamLayers::bytesPerWidth + SeenPositions::bytesPerWidth +
                                     tuning::beam::leastHistoryPerWidth * sizeof(BeamMove);
    const std::size_t held =
        m_laneCount > 1 ? m_laneCount * successorsPerLane * sizeof(HeldSuccessor) + roomForLanes : 0;
    if (m_sweeps.empty() || !m_cache.fits() || m_arena.bytesLeft() < held)
        return 0;
    return static_cast<int>(
        std::min<std::size_t>((m_arena.bytesLeft() - held) / perWidth, tuning::beam::maxWidth));
}

bool BeamSearch::run(int width, std::uint64_t workLimit) {
    assert(width >= 1 && width <= widest());
    return Pass(*this, width, m_arena).run(workLimit);
}

} // namespace sokoscope::planner
