#include "planner/recognition/leg_plan_estimate.h"

#include "planner/delivery/beam/estimator.h"
#include "planner/delivery/deadlocks/widest_floor.h"
#include "planner/recognition/labellings.h"
#include "planner/recognition/route.h"

namespace sokoscope::planner {

namespace {

Board withDistinctLabels(Board board) {
    for (auto* targets : {&board.boxes, &board.exits})
        for (int digit = 0; Target & target : *targets)
            target.label = target.present ? Label::digit(digit++) : Label{};
    return board;
}

} // namespace

LegPlanEstimate::LegPlanEstimate(const Request& request, const ScanState& end, Arena& arena, Monitor& monitor)
    : m_board(withDistinctLabels(boardAfter(request, end))), m_problem(m_board, request.returnRule),
      m_weights(Weights::of(request.ranking)), m_unitMs(m_weights.unitMs(request.ranking.robot)),
      m_monitor(monitor) {
    const int exits = m_problem.slotCount();
    const std::span<std::uint8_t> tables = arena.take<std::uint8_t>(Distances::bytesFor(exits));
    m_tourRows = arena.take<CostRow>(std::size_t{1} << std::min(exits, tuning::tours::mostBoxesOrdered));
    const std::span<DistanceBuilder> builder = Arena(arena).take<DistanceBuilder>(1);
    m_ready = !tables.empty() && !builder.empty();
    if (!m_ready)
        return;
    m_distances = {tables.data(), exits};
    const Bitboard widest = widestFloor(m_problem, m_problem.start());
    monitor.spend(builder[0].build(m_problem, {end.floor, widest - end.floor}, m_weights, m_distances));
    for (const Cell cell : end.floor) {
        for (int exit = 0; exit < exits; ++exit) {
            int least = tuning::tours::noWayRuns * m_weights.run();
            for (const Direction direction : allDirections)
                least = std::min(least, m_distances.toExit(cell, direction, exit));
            m_meanPushes[cell.index()] += static_cast<std::uint16_t>(least);
        }
    }
}

// A slot's exit is fixed, so a labelling is a way to deal the boxes' cells out to the slots.
int LegPlanEstimate::ofEnd(const ScanState& end, int samples) const {
    const Labellings labellings(m_board, samples);
    FixedVector<Cell, maxBoxes> cells;
    for (const Cell cell : end.boxes)
        if (cell != nowhere)
            cells.push_back(cell);
    Position position = m_problem.start();
    position.car = end.car;
    position.setHeading(end.heading.value_or(firstFacing));
    std::int64_t total = 0;
    for (int index = 0; index < labellings.size(); ++index) {
        const std::array<int, maxBoxes> exits = labellings.exitsOfBoxes(index);
        for (int box = 0; box < cells.size(); ++box)
            position.boxes[exits[box]] = cells[box];
        const int estimate = Estimator(m_problem, m_weights, m_distances, position, TourTable(m_tourRows))
                                 .estimate(position, end.free, -1, Estimator::mostPossible);
        total += std::min(estimate, tuning::tours::noPlanRuns * m_weights.run());
    }
    m_monitor.spend(labellings.size() * tuning::price::tourEndSample(cells.size()));
    return static_cast<int>(total * m_unitMs / labellings.size());
}

} // namespace sokoscope::planner
