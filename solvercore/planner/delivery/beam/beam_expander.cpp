// `expand` lists the moves from a position, and `consider` decides which are worth keeping. Cheap tests come
// first, because most successors are dropped.

#include "planner/delivery/beam/beam_expander.h"

#include "planner/build_options.h"
#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/delivery/search/leg_router.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

namespace {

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

/// The highest estimate with which a position may still match the best plan, if `costLeft` would match it.
int estimateLimit(int costLeft, const Position& position, Weights weights) {
    const int withSlack = position.liveBombs > 0 ? tuning::beam::estimateSlackWithBombs.of(costLeft)
                                                 : tuning::beam::estimateSlack.of(costLeft);
    return withSlack + tuning::beam::estimateSlackRuns * weights.run();
}

PruneRule ruleForHighEstimate(int estimate, int boundLimit) {
    if (estimate > Estimator::mostPossible)
        return PruneRule::DeadBox;
    return estimate > boundLimit ? PruneRule::Bound : PruneRule::BeamWidth;
}

} // namespace

WallLayout BeamExpander::layoutOf(const Position& position, const Bitboard& floor) const {
    return {floor, m_pass.problem.canBlast(position) ? m_pass.blastable - floor : Bitboard{}};
}

TourTable BeamExpander::tourTable(DistanceCache::Use use) const {
    const std::size_t size = m_pass.tourRows.size() / 2 / m_pass.laneCount;
    return TourTable(m_pass.tourRows.subspan((2 * m_lane + static_cast<std::size_t>(use)) * size, size));
}

bool BeamExpander::isLost(const Position& position, const Bitboard& widest) {
    m_counters.spend(tuning::price::beamDeadlockCheck(std::popcount(position.exits)));
    return missesWantedWall(m_pass.problem, position, widest) ||
           crowdedBoxes(position.boxesLeft(), BestCase(m_pass.problem, position, widest).exitsOf) != 0;
}

void BeamExpander::expand(const BeamNode& node, std::uint32_t id) {
    const Problem& problem = m_pass.problem;
    const Position& position = node.position;
    const Scene scene = problem.sceneOf(position);
    const Bitboard widest = position.liveBombs > 0 ? widestFloor(problem, position) : scene.floor;
    m_counters.spend(tuning::price::beamNode(position.liveBombs));

    // Step 1. While bombs remain the estimate lets boxes through walls, so it cannot see a loss. Check here.
    if (position.liveBombs > 0 && isLost(position, widest)) {
        m_counters.pruned(PruneRule::DeadBox, position);
        return;
    }
    m_counters.expanded();

    // Step 2. Set up the estimate once, for all successors.
    const Distances distances =
        m_pass.cache.get(m_lane, layoutOf(position, scene.floor), DistanceCache::Use::Parent, m_counters);
    const Origin origin{node,
                        id,
                        scene,
                        widest,
                        distances,
                        {problem, m_pass.weights, distances, position, tourTable(DistanceCache::Use::Parent)},
                        m_pass.layers.leastTotalLike(position)};
    if (!m_pass.tourRows.empty())
        m_counters.spend(tuning::price::tourTable(std::popcount(position.exits)));

    // Step 3. Find the pushes that the car can drive up to, and what those drives cost.
    const Bitboard objects = scene.boxes | scene.bombs;
    std::array<PerDirection<std::uint8_t>, cellCount> turnsTo;
    PerDirection<Bitboard> reachable;
    forEachReachablePush({scene.free, position.car, position.heading()}, problem.pushableIn(position, scene),
                         [&](Cell object, Direction direction, int turns) {
                             turnsTo[object.index()][direction] = static_cast<std::uint8_t>(turns);
                             reachable[direction].set(object);
                         });
    const bool countsSteps = m_pass.weights.step > 0 && !m_pass.legPrices;
    const auto stepsToSides =
        stepsTo(scene.free, position.car, countsSteps ? objects.neighbours() : Bitboard{});
    std::optional<LegRouter> legs;
    if (build::hasMecanum && m_pass.legPrices) {
        Bitboard sides;
        for (const Direction direction : allDirections)
            sides |= reachable[direction].shifted(opposite(direction));
        m_counters.spend(legs.emplace(m_pass.legPrices->robot())
                             .search(scene.free, position.car, position.motion(), sides));
    }

    // Step 4. Make each object's moves.
    for (const Cell cell : unionOf(reachable)) {
        Movable object{cell, problem.boxSlotAt(position, cell)};
        for (const Direction direction : allDirections) {
            const bool canPush = reachable[direction].has(cell);
            object.turns[direction] = canPush ? turnsTo[cell.index()][direction] : unreachable;
            object.steps[direction] = canPush ? stepsToSides[(cell - direction).index()] : unreachable;
            object.legTimes[direction] = canPush && legs ? legs->timeTo(cell - direction, direction) : 0;
        }
        addStraightPushes(origin, object);
        // If it has just moved, the position before has covered its journeys from here. Where steps or legs
        // count, boxes make no journeys: their straight pushes are priced exactly, and that is worth more.
        if (!origin.hasJustMoved(cell) && (object.slot < 0 || (!legs && !countsSteps)))
            addJourneys(origin, object);
    }
}

// The highest estimate with which a successor could be kept, if the move to it has that cost.
int BeamExpander::highestEstimate(const Origin& origin, int cost, int leastTotal) const {
    cost += origin.node.cost;
    return std::min(inWeights(m_pass.layers.limitFor(cost, leastTotal) - cost),
                    estimateLimit(inWeights(m_pass.bestCost - cost), origin.node.position, m_pass.weights));
}

// A journey with more turns could not be kept. Empty if none could.
std::optional<int> BeamExpander::mostTurnsToDeliver(const Origin& origin, const Movable& box) const {
    std::optional<int> most;
    int leastAlone = unreachable;
    Position after = origin.node.position;
    forEachSlot(m_pass.problem.exitsOpenTo(origin.node.position, box.slot), [&](int exit) {
        int alone = unreachable;
        for (const Direction direction : allDirections)
            alone =
                std::min(alone, box.turns[direction] + origin.distances.toExit(box.cell, direction, exit));
        if (alone >= CostRow::infinite)
            return;
        leastAlone = std::min(leastAlone, alone);
        after.exits = origin.node.position.exits & ~slotBit(exit);
        const int leastTotal = m_pass.layers.leastTotalLike(after);
        const int rest = origin.estimator.atLeastAfterDelivery(box.slot, exit);
        for (int turns = alone + tuning::beam::detourTurns; turns >= alone && turns > most; --turns)
            if (rest <= highestEstimate(origin, turns, leastTotal))
                most = turns;
    });
    return std::min(most, std::optional(leastAlone + tuning::beam::furtherExitTurns));
}

void BeamExpander::addStraightPushes(const Origin& origin, const Movable& object) {
    const Problem& problem = m_pass.problem;
    const Position& position = origin.node.position;
    const Scene& scene = origin.scene;
    const Weights weights = m_pass.weights;
    const bool isBox = object.slot >= 0;
    const Bitboard endings = isBox
                                 ? problem.exitCells(problem.exitsOpenTo(position, object.slot)) & scene.free
                                 : problem.wallsOpenTo(position, scene.floor, object.cell);
    const Bitboard enterable =
        isBox ? scene.free - problem.refusedCells(position, object.slot) : scene.free | endings;

    for (const Direction direction : allDirections) {
        // Pushing the same object straight on was a move of the position before.
        const bool continues = origin.hasJustMoved(object.cell) && origin.node.move.direction == direction;
        if (object.turns[direction] == unreachable || continues)
            continue;
        int steps = 0;
        int lastCost = -1;
        int highest = 0;
        for (Cell to = object.cell + direction; enterable.has(to); to = to + direction) {
            ++steps;
            const int cost = m_pass.legPrices ? m_pass.legPrices->of(object.legTimes[direction], 0, steps,
                                                                     !scene.floor.has(to))
                                              : object.turns[direction] * weights.turn +
                                                    (object.steps[direction] + steps) * weights.step;
            if (std::exchange(lastCost, cost) != cost)
                highest = highestEstimate(origin, cost, origin.leastTotal);
            const bool ends = endings.has(to);
            if (ends || origin.estimator.atLeastAfterPush(object.slot, to) <= highest)
                consider(origin, {origin.id, object.cell, to, direction, true}, object.slot, cost);
            if (ends)
                break;
        }
        m_counters.spend(tuning::price::beamGlance * steps);
    }
}

void BeamExpander::addJourneys(const Origin& origin, const Movable& object) {
    const Problem& problem = m_pass.problem;
    const Position& position = origin.node.position;
    const Cell from = object.cell;
    const std::optional<int> mostTurns =
        object.slot >= 0 ? mostTurnsToDeliver(origin, object)
                         : std::ranges::min(object.turns.values) + tuning::beam::bombJourneyTurns;
    if (!mostTurns)
        return;
    m_counters.spend(m_sweep.run(problem, position, origin.scene, from, object.turns, *mostTurns));

    m_sweep.forEachEnding([&](Cell to, Direction direction, int turns) {
        const bool isStraightPush =
            turns == object.turns[direction] && (to.x() == from.x() || to.y() == from.y());
        if (!isStraightPush)
            consider(origin, {origin.id, from, to, direction, false}, object.slot,
                     priceOfJourney(object, to, direction, turns));
    });
}

int BeamExpander::priceOfJourney(const Movable& object, Cell to, Direction direction, int turns) {
    if (build::hasMecanum && m_pass.legPrices) {
        m_counters.spend(tuning::price::journeyShape);
        const ObjectSweep::Shape shape = m_sweep.shapeOfJourney(to, direction);
        return m_pass.legPrices->of(object.legTimes[shape.first], turns - object.turns[shape.first],
                                    shape.steps, object.slot < 0);
    }
    const int firstTurns = *std::min_element(object.turns.values.begin(), object.turns.values.end());
    const int firstSteps = *std::min_element(object.steps.values.begin(), object.steps.values.end());
    const int guessedSteps = firstSteps + manhattan(object.cell, to) + turns - firstTurns;
    return turns * m_pass.weights.turn + guessedSteps * m_pass.weights.step;
}

void BeamExpander::consider(const Origin& origin, const BeamMove& move, int slot, int cost) {
    const Problem& problem = m_pass.problem;
    cost += origin.node.cost;
    if (cost > m_pass.bestCost)
        return;
    m_counters.generated();
    m_counters.spend(tuning::price::beamSuccessor);

    // Step 1. Make the move. Drop the position if it was reached before at no greater cost.
    Position position = origin.node.position;
    const bool isBox = slot >= 0;
    const bool gone =
        isBox ? problem.placeBox(position, slot, move.to, move.direction)
              : problem.placeBomb(position, origin.scene.floor, move.from, move.to, move.direction);
    BeamNode child{problem.canonical(position), move, 0, static_cast<std::uint16_t>(cost)};
    child.hash = static_cast<std::uint32_t>(child.position.hash()) ^ m_pass.tieSeed;
    if (m_pass.seen.metBelow(child, cost + 1)) {
        m_counters.pruned(PruneRule::Duplicate, position);
        return;
    }

    // Step 2. With every box delivered, only the way home is left.
    if (position.allDelivered()) {
        considerWayHome(child);
        return;
    }

    // Step 3. Estimate the rest. Drop the position if its layer would not keep it, or the best plan is far
    // better.
    const int layerLimit = inWeights(
        m_pass.layers.limitFor(cost, gone ? m_pass.layers.leastTotalLike(position) : origin.leastTotal) -
        cost);
    const int boundLimit = estimateLimit(inWeights(m_pass.bestCost - cost), position, m_pass.weights);
    const int limit = std::min({layerLimit, boundLimit, Estimator::mostPossible});
    const Bitboard arrived = gone ? Bitboard{} : Bitboard::of(move.to);
    const Bitboard objects = ((origin.scene.boxes | origin.scene.bombs) - Bitboard::of(move.from)) | arrived;
    const int estimate =
        (gone && !isBox ? estimateAfterBlast(position, objects, limit)
                        : origin.estimator.estimate(position, origin.scene.floor - objects, slot, limit)) +
        estimateWantedBlasts(problem, m_pass.weights, position);
    m_counters.spend(tuning::price::estimate(std::popcount(position.exits)));
    if (estimate > limit) {
        m_counters.pruned(ruleForHighEstimate(estimate, boundLimit), position);
        return;
    }

    // Step 4. The estimate sees each box alone, so check that the move has not frozen one among the others.
    const Bitboard boxes = isBox ? arrived | origin.scene.boxes : origin.scene.boxes;
    if (!gone && (frozenObjects(objects, origin.widestFloor) & boxes).any()) {
        m_counters.pruned(PruneRule::FrozenBoxes, position);
        return;
    }
    child.total = static_cast<std::uint16_t>(cost + inCosts(estimate));
    m_sink.take(child, false);
}

// New walls need new distances, so the origin's estimator cannot be used.
int BeamExpander::estimateAfterBlast(const Position& position, const Bitboard& objects, int limit) {
    const Bitboard floor = m_pass.problem.floorOf(position);
    const Distances distances =
        m_pass.cache.get(m_lane, layoutOf(position, floor), DistanceCache::Use::Child, m_counters);
    m_counters.spend(tuning::price::newEstimator(std::popcount(position.exits)));
    if (!m_pass.tourRows.empty())
        m_counters.spend(tuning::price::tourTable(std::popcount(position.exits)));
    return Estimator(m_pass.problem, m_pass.weights, distances, position,
                     tourTable(DistanceCache::Use::Child))
        .estimate(position, floor - objects, -1, limit);
}

std::optional<int> BeamExpander::costHome(const Position& position, const Bitboard& free) {
    const std::optional<Cell> home = m_pass.problem.returnRule().home;
    const int turns = home ? turnsToReach(free, position.car, position.heading(), *home) : 0;
    if (!home || turns == unreachable)
        return home ? std::nullopt : std::optional(0);
    if (build::hasMecanum && m_pass.legPrices) {
        LegRouter legs(m_pass.legPrices->robot());
        m_counters.spend(legs.search(free, position.car, position.motion(), Bitboard::of(*home)));
        return m_pass.legPrices->of(legs.timeTo(*home), 0, 0, false);
    }
    const int steps =
        m_pass.weights.step > 0 ? stepsTo(free, position.car, Bitboard::of(*home))[home->index()] : 0;
    return turns * m_pass.weights.turn + steps * m_pass.weights.step;
}

void BeamExpander::considerWayHome(BeamNode child) {
    const Position& position = child.position;
    const Scene scene = m_pass.problem.sceneOf(position);
    const std::optional<int> wayHome = costHome(position, scene.free);
    const bool finished = wayHome && m_pass.problem.isFinished(position, scene.floor);
    int guess = estimateWantedBlasts(m_pass.problem, m_pass.weights, position);
    // If the way is shut, a bomb may yet open it or be pushed out of it.
    if (!wayHome)
        guess +=
            tuning::beam::blockedHomeRuns * m_pass.weights.run() +
            tuning::beam::blockedHomePerCell.of(manhattan(position.car, *m_pass.problem.returnRule().home));
    child.total = static_cast<std::uint16_t>(child.cost + wayHome.value_or(0) + inCosts(guess));
    m_counters.spend(tuning::price::beamWayHome);
    if (!finished || child.total <= m_pass.bestCost)
        m_sink.take(child, finished);
}

} // namespace sokoscope::planner
