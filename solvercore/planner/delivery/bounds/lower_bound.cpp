// Larger pattern tables give better bounds but take long to build. So they are built only for floors on which
// the search has already spent a good part of their price.

#include "planner/delivery/bounds/lower_bound.h"

#include "planner/build_options.h"
#include "planner/delivery/tuning.h"

#include <memory>

namespace sokoscope::planner {

namespace {

/// The least that a turn of the grid path costs. One slanted leg can stand for any number of them.
int costOfTurn(const Ranking& ranking) {
    const int legs = ranking.robot.kind == RobotKind::MecanumGrid ? 1 : 0;
    return static_cast<int>(ranking.score({.turns = 1, .legs = legs}) / Ranking::majorUnit);
}

} // namespace

LowerBound::LowerBound(const Problem& problem, const Ranking& ranking, Arena pool, Monitor& monitor,
                       int lanes)
    : m_problem(problem), m_monitor(monitor), m_lanes(lanes), m_turnCost(costOfTurn(ranking)),
      m_stepCost(static_cast<int>(ranking.score({.steps = 1, .length = lengthPerCell}) / Ranking::majorUnit)),
      m_slants(ranking.countsLegs() && ranking.robot.kind == RobotKind::Mecanum), m_base(pool.rest().data()),
      m_pool(pool) {
    const std::size_t count =
        problem.bombCount() == 0
            ? 1
            : std::clamp<std::size_t>(tuning::bounds::floorMemory.of(pool.bytesLeft()) / sizeof(FloorBounds),
                                      1, tuning::bounds::maxFloors);
    m_buckets = m_pool.take<std::uint16_t>(std::bit_ceil(count * 2));
    std::fill(m_buckets.begin(), m_buckets.end(), 0);
    m_floors = m_pool.take<FloorBounds>(count);
    if (!fits())
        return;
    std::construct_at(m_floors.data(), problem, widestFloor(problem, problem.start()));
    if (m_floors[0].workForNextLevel(problem)) {
        const PhaseScope phase(monitor, Phase::Bounds);
        m_floors[0].addLevel(problem, m_base, m_pool, monitor, lanes);
    }
}

std::size_t LowerBound::bucketOf(const Bitboard& floor) const {
    std::size_t bucket = hashOf(floor) & (m_buckets.size() - 1);
    while (m_buckets[bucket] != 0 && m_floors[m_buckets[bucket]].filter().floor() != floor)
        bucket = (bucket + 1) & (m_buckets.size() - 1);
    return bucket;
}

const FloorBounds& LowerBound::boundsFor(const Position& position, const Bitboard& floor) const {
    // A floor with no entry finds number 0 too. The widest floor's bounds hold for every narrower one.
    const bool usesWidest = m_problem.canBlast(position) || m_floorCount == 1;
    return m_floors[usesWidest ? 0 : m_buckets[bucketOf(floor)]];
}

// Each step pushes at most one box by one cell.
int LowerBound::stepsAtLeast(const Position& position) const {
    const auto drive = [this](Cell from, Cell to) {
        return m_slants ? std::max(std::abs(from.x() - to.x()), std::abs(from.y() - to.y()))
                        : manhattan(from, to);
    };
    int steps = 0;
    int approach = position.allDelivered() ? 0 : unreachable;
    int wayHome = approach;
    forEachSlot(position.boxesLeft(), [&](int box) {
        int nearest = unreachable;
        forEachSlot(m_problem.groupOf(box) & position.exits, [&](int exit) {
            const Cell cell = m_problem.exitCell(exit);
            nearest = std::min(nearest, manhattan(position.boxes[box], cell));
            wayHome =
                std::min(wayHome, std::max(drive(cell, m_problem.returnRule().home.value_or(cell)) - 1, 0));
        });
        steps += nearest;
        approach = std::min(approach, drive(position.car, position.boxes[box]) - 1);
    });
    return approach + steps + wayHome;
}

int LowerBound::costAtLeast(const FloorBounds& bounds, const Position& position, int limit) const {
    // Step 1. Bound the steps, if they count, and see how many turns the limit leaves room for.
    const int forSteps = m_stepCost > 0 ? m_stepCost * stepsAtLeast(position) : 0;
    const int turnLimit = m_turnCost > 0 ? std::min((limit - forSteps) / m_turnCost, PatternTable::lost - 1)
                                         : PatternTable::lost - 1;

    // Step 2. Bound the turns by the errands, and by the patterns of the position's own floor.
    const Position sorted = m_problem.ignoringOrder(position);
    int turns = build::hasHigherEfforts && m_errands ? m_errands->turnsAtLeast(position) : 0;
    if (turns <= turnLimit)
        turns = std::max(turns, bounds.turnsAtLeast(m_problem, m_base, sorted, turnLimit));

    // Step 3. The widest floor is easier, but if it has larger tables it may still give more.
    if (const FloorBounds& widest = m_floors[0]; turns <= turnLimit && widest.level() > bounds.level())
        turns = std::max(turns, widest.turnsAtLeast(m_problem, m_base, sorted, turnLimit));
    return turns >= PatternTable::lost ? lost : forSteps + turns * m_turnCost;
}

int LowerBound::turnsFromStart() const {
    const Position start = m_problem.ignoringOrder(m_problem.canonical(m_problem.start()));
    return std::max(m_floors[0].turnsAtLeast(m_problem, m_base, start, PatternTable::lost),
                    build::hasHigherEfforts && m_errands ? m_errands->turnsAtLeast(start) : 0);
}

void LowerBound::addErrands(std::uint64_t work) {
    if (!build::hasHigherEfforts || work == 0 || m_turnCost == 0)
        return;
    const PhaseScope phase(m_monitor, Phase::Bounds);
    m_errands.emplace(m_problem, work, m_pool, m_monitor);
}

void LowerBound::addLevelIfEarned(FloorBounds& bounds, std::uint64_t work, std::uint64_t workLimit) {
    const std::uint64_t before = bounds.workSpentOn;
    bounds.workSpentOn += work;
    // Working out the price has a price too, so it is asked only when the work spent has doubled.
    if (std::bit_width(bounds.workSpentOn) == std::bit_width(before))
        return;
    const std::optional<std::uint64_t> price = bounds.workForNextLevel(m_problem);
    if (!price)
        return;
    const bool isEarned = bounds.workSpentOn * tuning::bounds::pricePerWorkSpent >= *price;
    const bool isAffordable = m_monitor.within(workLimit - std::min(workLimit, *price));
    if (!isEarned || !isAffordable)
        return;
    const PhaseScope phase(m_monitor, Phase::Bounds);
    bounds.addLevel(m_problem, m_base, m_pool, m_monitor, m_lanes);
    bounds.workSpentOn = 0;
}

void LowerBound::noteWork(const Position& position, std::uint64_t work, std::uint64_t workLimit) {
    const Bitboard floor = m_problem.floorOf(position);
    if (position.allDelivered())
        return;
    if (m_problem.canBlast(position) || floor == m_floors[0].filter().floor()) {
        addLevelIfEarned(m_floors[0], work, workLimit);
        return;
    }
    assert((floor - m_floors[0].filter().floor()).none());
    std::uint16_t& number = m_buckets[bucketOf(floor)];
    if (number == 0 && m_floorCount < m_floors.size()) {
        number = m_floorCount++;
        std::construct_at(&m_floors[number], m_problem, floor);
        m_monitor.spend(tuning::price::deadlockFilter(m_problem.slotCount()));
    }
    addLevelIfEarned(m_floors[number], work, workLimit);
}

} // namespace sokoscope::planner
