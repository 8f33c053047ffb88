// The beam's moves. One move is a straight push of any length, or an object's whole journey to an exit or
// into a wall, so that a plan needs few moves.

#pragma once

#include "planner/delivery/beam/distance_cache.h"
#include "planner/delivery/beam/estimator.h"
#include "planner/delivery/beam/leg_prices.h"
#include "planner/delivery/beam/object_sweep.h"
#include "planner/delivery/beam/seen_positions.h"

namespace sokoscope::planner {

/// What every lane of a pass reads.
struct BeamPass {
    const Problem& problem;
    Weights weights;
    Bitboard blastable;
    DistanceCache& cache;
    const BeamLayers& layers;
    const SeenPositions& seen;
    int bestCost;                              ///< Of the best plan so far, by `weights`.
    std::uint32_t tieSeed;                     ///< Varies the order of equal positions.
    const std::optional<LegPrices>& legPrices; ///< If there are any, costs are in their ticks.
    std::span<CostRow> tourRows;               ///< For the tour tables: two for each lane, or none.
    int laneCount;
};

/// One lane of the beam: finds and prices the moves from a position.
class BeamExpander {
public:
    /// Receives each successor worth keeping. One that has no box left has its way home in its total, if it
    /// has one.
    class Sink {
    public:
        virtual void take(const BeamNode& node, bool finished) = 0;

    protected:
        ~Sink() = default;
    };

    BeamExpander(const BeamPass& pass, int lane, ObjectSweep& sweep, LaneCounters& counters, Sink& sink)
        : m_pass(pass), m_lane(lane), m_sweep(sweep), m_counters(counters), m_sink(sink) {}

    /// `id` is the node's place in the history.
    void expand(const BeamNode& node, std::uint32_t id);

private:
    /// The node being expanded.
    struct Origin {
        const BeamNode& node;
        std::uint32_t id;
        Scene scene;
        Bitboard widestFloor;
        Distances distances;
        Estimator estimator;
        int leastTotal; ///< Of the positions with its walls and exits.

        bool hasJustMoved(Cell object) const { return id != 0 && node.move.to == object; }
    };

    /// An object that the car can drive up to, and what the drive to each push costs.
    struct Movable {
        Cell cell;
        int slot; ///< -1 for a bomb.
        PerDirection<int> turns;
        PerDirection<int> steps;
        PerDirection<int> legTimes; ///< With leg prices, in place of the steps.
    };

    /// An estimate, which is in weights, as a cost.
    int inCosts(int estimate) const {
        return m_pass.legPrices ? m_pass.legPrices->ofEstimate(estimate) : estimate;
    }

    int inWeights(int cost) const { return m_pass.legPrices ? m_pass.legPrices->asEstimate(cost) : cost; }

    TourTable tourTable(DistanceCache::Use use) const;
    WallLayout layoutOf(const Position& position, const Bitboard& floor) const;
    bool isLost(const Position& position, const Bitboard& widest);
    int highestEstimate(const Origin& origin, int cost, int leastTotal) const;
    std::optional<int> mostTurnsToDeliver(const Origin& origin, const Movable& box) const;
    void addStraightPushes(const Origin& origin, const Movable& object);
    void addJourneys(const Origin& origin, const Movable& object);
    void consider(const Origin& origin, const BeamMove& move, int slot, int cost);
    int priceOfJourney(const Movable& object, Cell to, Direction direction, int turns);
    int estimateAfterBlast(const Position& position, const Bitboard& objects, int limit);
    std::optional<int> costHome(const Position& position, const Bitboard& free);
    void considerWayHome(BeamNode child);

    const BeamPass& m_pass;
    int m_lane;
    ObjectSweep& m_sweep;
    LaneCounters& m_counters;
    Sink& m_sink;
};

} // namespace sokoscope::planner
