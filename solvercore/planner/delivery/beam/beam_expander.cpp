#include "planner/delivery/beam/beam_expander.h"

#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

namespace {

/// How many turns more than alone a box may need among the others, and still be delivered in one move.
constexpr int detourAllowance = 6;

/// The fewest steps to each cell of `wanted` that the car can drive to.
std::array<std::uint8_t, cellCount> stepsTo(const Bitboard& free, Cell car, const Bitboard& wanted) {
    std::array<std::uint8_t, cellCount> steps{};
    Bitboard reached = Bitboard::of(car);
    Bitboard edge = reached;
    for (std::uint8_t count = 1; edge.any() && (wanted - reached).any(); ++count) {
        edge = (edge.neighbours() & free) - reached;
        reached |= edge;
        for (const Cell cell : edge& wanted)
            steps[cell.index()] = count;
    }
    return steps;
}

} // namespace

WallLayout BeamExpander::layoutOf(const Position& position, const Bitboard& floor) const {
    return {floor, position.liveBombs > 0 ? m_pass.blastable - floor : Bitboard{}};
}

void BeamExpander::expand(const BeamNode& node, std::uint32_t id) {
    const Problem& problem = m_pass.problem;
    const Position& position = node.position;
    const Scene scene = problem.sceneOf(position);
    const Bitboard widest = position.liveBombs > 0 ? widestFloor(problem, position) : scene.floor;
    m_counters.spend(60 + position.liveBombs * 50);
    if (position.liveBombs > 0) {
        m_counters.spend(60 * std::popcount(position.exits));
        if (crowdedBoxes(position.boxesLeft(), BestCase(problem, position, widest).exitsOf) != 0) {
            m_counters.pruned(PruneRule::DeadBox, position);
            return;
        }
    }
    m_counters.expanded();
    const Distances distances =
        m_pass.cache.get(m_lane, layoutOf(position, scene.floor), DistanceCache::Use::Parent, m_counters);
    const Origin origin{node, id, scene, widest, distances, {problem, m_pass.weights, distances, position}};

    const Bitboard objects = scene.boxes | scene.bombs;
    std::array<PerDirection<std::uint8_t>, cellCount> turnsTo;
    PerDirection<Bitboard> reachable;
    forEachReachablePush({scene.free, position.car, position.heading()}, problem.pushableIn(position, scene),
                         [&](Cell object, Direction direction, int turns) {
                             turnsTo[object.index()][direction] = static_cast<std::uint8_t>(turns);
                             reachable[direction].set(object);
                         });
    const auto stepsToSides =
        stepsTo(scene.free, position.car, m_pass.weights.step > 0 ? objects.neighbours() : Bitboard{});
    for (const Cell object : unionOf(reachable)) {
        PerDirection<int> turns;
        PerDirection<int> steps;
        for (const Direction direction : allDirections) {
            turns[direction] =
                reachable[direction].has(object) ? turnsTo[object.index()][direction] : unreachable;
            steps[direction] =
                reachable[direction].has(object) ? stepsToSides[(object - direction).index()] : unreachable;
        }
        moveObject(origin, object, turns, steps);
    }
}

void BeamExpander::moveObject(const Origin& origin, Cell object, const PerDirection<int>& turns,
                              const PerDirection<int>& steps) {
    const Problem& problem = m_pass.problem;
    const Position& position = origin.node.position;
    const Scene& scene = origin.scene;
    const int turnWeight = m_pass.weights.turn;
    const int stepWeight = m_pass.weights.step;
    const int slot = problem.boxSlotAt(position, object);
    const Bitboard endings = slot >= 0
                                 ? problem.exitCells(problem.groupOf(slot) & position.exits) & scene.free
                                 : problem.interior() - scene.floor;
    const Bitboard enterable =
        slot >= 0 ? scene.free - problem.refusedCells(position, slot) : scene.free | endings;

    for (const Direction direction : allDirections) {
        // Pushing the same object straight on was a move of the position before.
        const bool continues =
            origin.id != 0 && origin.node.move.to == object && origin.node.move.direction == direction;
        if (turns[direction] == unreachable || continues)
            continue;
        int cost = turns[direction] * turnWeight + steps[direction] * stepWeight;
        for (Cell to = object + direction; enterable.has(to); to = to + direction) {
            cost += stepWeight;
            consider(origin, {origin.id, object, to, direction, true}, slot, cost);
            if (endings.has(to))
                break;
        }
    }
    // The sweep of the position before has covered this object's journeys from here.
    if (origin.id != 0 && origin.node.move.to == object)
        return;
    ObjectSweep::Cutoff cutoff;
    if (slot >= 0 && stepWeight == 0) {
        cutoff = {origin.distances, static_cast<SlotMask>(problem.groupOf(slot) & position.exits)};
        for (const Direction direction : allDirections)
            cutoff.limit = std::min(cutoff.limit,
                                    turns[direction] + cutoff.turnsLeft(object, direction) + detourAllowance);
    }
    m_counters.spend(m_sweep.run(problem, position, scene, object, turns, cutoff));
    const int firstTurns = *std::min_element(turns.values.begin(), turns.values.end());
    const int firstSteps = *std::min_element(steps.values.begin(), steps.values.end());
    m_sweep.forEachEnding([&](Cell to, Direction direction, int sweepTurns) {
        const int guessedSteps = firstSteps + manhattan(object, to) + sweepTurns - firstTurns;
        if (sweepTurns != turns[direction] || (to.x() != object.x() && to.y() != object.y()))
            consider(origin, {origin.id, object, to, direction, false}, slot,
                     sweepTurns * turnWeight + guessedSteps * stepWeight);
    });
}

void BeamExpander::consider(const Origin& origin, const BeamMove& move, int slot, int cost) {
    const Problem& problem = m_pass.problem;
    cost += origin.node.cost;
    if (cost > m_pass.bestCost)
        return;
    m_counters.generated();
    m_counters.spend(6);
    Position position = origin.node.position;
    const bool gone =
        slot >= 0 ? problem.placeBox(position, slot, move.to, move.direction)
                  : problem.placeBomb(position, origin.scene.floor, move.from, move.to, move.direction);
    BeamNode child{problem.canonical(position), move, 0, static_cast<std::uint16_t>(cost)};
    child.hash = static_cast<std::uint32_t>(child.position.hash()) ^ m_pass.tieSeed;
    if (m_pass.seen.metBelow(child, cost + 1)) {
        m_counters.pruned(PruneRule::Duplicate, position);
        return;
    }
    if (position.exits == 0) {
        considerWayHome(child);
        return;
    }

    // The estimate may be too high, so only part of it is held against the best plan.
    const int layerLimit = m_pass.layers.limitFor(cost) - cost;
    const int boundLimit =
        (m_pass.bestCost - cost) * (position.liveBombs > 0 ? 16 : 13) / 8 + 2 * m_pass.weights.run();
    const int limit = std::min({layerLimit, boundLimit, Estimator::impossible / 2});
    const Bitboard arrived = gone ? Bitboard{} : Bitboard::of(move.to);
    const Bitboard objects = ((origin.scene.boxes | origin.scene.bombs) - Bitboard::of(move.from)) | arrived;
    int estimate = 0;
    if (gone && slot < 0) {
        const Bitboard floor = problem.floorOf(position);
        const Distances distances =
            m_pass.cache.get(m_lane, layoutOf(position, floor), DistanceCache::Use::Child, m_counters);
        estimate = Estimator(problem, m_pass.weights, distances, position)
                       .estimate(position, floor - objects, -1, limit);
        m_counters.spend(10 + 4 * std::popcount(position.exits));
    } else {
        estimate = origin.estimator.estimate(position, origin.scene.floor - objects, slot, limit);
    }
    m_counters.spend(8 + 2 * std::popcount(position.exits));
    if (estimate > limit) {
        m_counters.pruned(estimate > Estimator::impossible / 2 ? PruneRule::DeadBox
                          : estimate > boundLimit              ? PruneRule::Bound
                                                               : PruneRule::BeamWidth,
                          position);
    } else if (!gone && (frozenObjects(objects, origin.widestFloor) &
                         (slot >= 0 ? arrived | origin.scene.boxes : origin.scene.boxes))
                            .any()) {
        m_counters.pruned(PruneRule::FrozenBoxes, position);
    } else {
        child.total = static_cast<std::uint16_t>(cost + estimate);
        m_sink.take(child, false);
    }
}

void BeamExpander::considerWayHome(BeamNode child) {
    const Position& position = child.position;
    const std::optional<Cell> home = m_pass.problem.returnRule().home;
    const Bitboard free = m_pass.problem.sceneOf(position).free;
    const int turns = home ? turnsToReach(free, position.car, position.heading(), *home) : 0;
    const int steps =
        home && m_pass.weights.step > 0 ? stepsTo(free, position.car, Bitboard::of(*home))[home->index()] : 0;
    const bool finished = turns != unreachable;
    // If the way is shut, a bomb may yet open it or be pushed out of it.
    const int rest = finished ? turns * m_pass.weights.turn + steps * m_pass.weights.step
                              : 10 * m_pass.weights.run() + manhattan(position.car, *home) / 2;
    child.total = static_cast<std::uint16_t>(child.cost + rest);
    m_counters.spend(10);
    if (!finished || child.total <= m_pass.bestCost)
        m_sink.take(child, finished);
}

} // namespace sokoscope::planner
