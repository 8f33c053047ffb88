// Shortest paths with no queue: the board is swept down and up, and each cost is lowered from its
// neighbour's, until nothing changes. Each operation serves all exits at once.

#include "planner/delivery/beam/distances.h"

#include "planner/delivery/search/side_links.h"
#include "planner/delivery/tuning.h"

#include <span>

namespace sokoscope::planner {

namespace {

using tuning::estimate::firstWallRuns;
using tuning::estimate::furtherWallRuns;

enum Ground : std::uint8_t { Plain, Blastable, Solid };

/// Sweeps down and up the board, relaxing the directions that each sweep carries furthest. Returns the sweeps
/// made.
int sweepUntilSettled(std::span<const std::uint8_t> cells, auto relaxGoingDown, auto relaxGoingUp) {
    for (int sweeps = 1;; ++sweeps) {
        bool changed = false;
        if (sweeps % 2 == 1)
            for (const int cell : cells)
                changed |= relaxGoingDown(cell);
        else
            for (std::size_t left = cells.size(); left > 0; --left)
                changed |= relaxGoingUp(cells[left - 1]);
        if (!changed && sweeps > 1)
            return sweeps;
    }
}

/// The cost of a step by the ground left and the ground entered: a blast clears more than one wall of a row.
std::array<std::array<CostRow, 3>, 3> stepCosts(Weights weights) {
    const CostRow plain = CostRow::filled(weights.step);
    const CostRow never = CostRow::filled(CostRow::infinite);
    return {{{plain, CostRow::filled(weights.step + firstWallRuns * weights.run()), never},
             {plain, CostRow::filled(weights.step + furtherWallRuns * weights.run()), never},
             {never, never, never}}};
}

} // namespace

void DistanceBuilder::classifyDetours(const WallLayout& layout) {
    const SideLinks links(layout.floor);
    const bool blasts = layout.blastable.any();
    std::array<Detour, 6> usual;
    usual.fill(Near);
    m_detours.fill(usual);
    for (const Direction in : allDirections) {
        for (const Direction out : allDirections) {
            if (out <= in)
                continue;
            const int pair = SideLinks::pairOf(in, out);
            const Bitboard onFloor = layout.floor & layout.floor.shifted(in) & layout.floor.shifted(out);
            for (const Cell cell : links.joined(in, out) - links.near(in, out))
                m_detours[cell.index()][pair] = Far;
            for (const Cell cell : onFloor - links.joined(in, out))
                m_detours[cell.index()][pair] = blasts ? ThroughWall : Impossible;
        }
    }
}

template <Direction Dir>
bool DistanceBuilder::relaxBox(int cell, const CostRow& entry) {
    const int next = cell + offsetOf(Dir);
    CostRow onward = least(m_rows[next][Dir], m_arrivalCaps[m_exitAt[next]]);
    forEachDirection([&](auto out) {
        if constexpr (out != Dir) {
            const Detour detour = m_detours[next][SideLinks::pairOf(Dir, out)];
            onward = least(onward, m_rows[next][out] + m_detourCosts[out == opposite(Dir)][detour]);
        }
    });
    onward = onward + entry;
    const bool changed = !(onward == m_rows[cell][Dir]);
    m_rows[cell][Dir] = onward;
    return changed;
}

int DistanceBuilder::settleBoxes(const Problem& problem, const WallLayout& layout, Weights weights) {
    classifyDetours(layout);
    const auto detour = [&](int turns, int steps) {
        return CostRow::filled(turns * weights.turn + steps * weights.step);
    };
    const CostRow never = CostRow::filled(CostRow::infinite);
    const CostRow blast = CostRow::filled(firstWallRuns * weights.run());
    using enum Direction;
    const CostRow corner = detour(SideLinks::nearTurns(Up, Right), SideLinks::nearSteps(Up, Right));
    const CostRow reversal = detour(SideLinks::nearTurns(Up, Down), SideLinks::nearSteps(Up, Down));
    const CostRow longWay = detour(tuning::estimate::farDetourTurns, tuning::estimate::farDetourSteps);
    m_detourCosts = {
        {{corner, longWay, corner + blast, never}, {reversal, longWay, reversal + blast, never}}};
    m_exitAt.fill(maxBoxes);
    m_arrivalCaps.fill(never);
    for (int exit = 0; exit < problem.slotCount(); ++exit) {
        m_exitAt[problem.exitCell(exit).index()] = static_cast<std::uint8_t>(exit);
        m_arrivalCaps[exit].costs[exit] = 0;
    }
    m_rows.fill({{never, never, never, never}});
    // A wall is paid for when the car must stand on it, which it does behind the box, on every cell of its
    // way.
    const auto steps = stepCosts(weights);
    const auto relax = [&]<Direction Dir>(int cell) {
        return relaxBox<Dir>(cell, steps[m_ground[cell]][m_ground[cell - offsetOf(Dir)]]);
    };
    return sweepUntilSettled(
        std::span(m_cells).first(m_cellCount),
        [&](int cell) {
            return (int{relax.template operator()<Up>(cell)} | int{relax.template operator()<Left>(cell)}) !=
                   0;
        },
        [&](int cell) {
            return (int{relax.template operator()<Down>(cell)} |
                    int{relax.template operator()<Right>(cell)}) != 0;
        });
}

int DistanceBuilder::settleCar(const Problem& problem, Weights weights) {
    const CostRow never = CostRow::filled(CostRow::infinite);
    const CostRow turn = CostRow::filled(weights.turn);
    m_rows.fill({{never, never, never, never}});
    for (int exit = 0; exit < problem.slotCount(); ++exit)
        for (CostRow& row : m_rows[problem.exitCell(exit).index()].values)
            row.costs[exit] = static_cast<std::uint8_t>(weights.turn);
    const auto steps = stepCosts(weights);
    const auto relax = [&](int cell, Direction one, Direction other) {
        const auto driven = [&](Direction direction) {
            const int from = cell - offsetOf(direction);
            return m_rows[from][direction] + steps[m_ground[from]][m_ground[cell]];
        };
        PerDirection<CostRow>& rows = m_rows[cell];
        const CostRow first = least(rows[one], driven(one));
        const CostRow second = least(rows[other], driven(other));
        if (first == rows[one] && second == rows[other])
            return false;
        const CostRow turned = least(first, second) + turn;
        rows[one] = least(first, turned);
        rows[other] = least(second, turned);
        rows[opposite(one)] = least(rows[opposite(one)], turned);
        rows[opposite(other)] = least(rows[opposite(other)], turned);
        return true;
    };
    using enum Direction;
    return sweepUntilSettled(
        std::span(m_cells).first(m_cellCount), [&](int cell) { return relax(cell, Down, Right); },
        [&](int cell) { return relax(cell, Up, Left); });
}

// The rows must hold the car's drives.
CostRow DistanceBuilder::costsHome(const Problem& problem, Weights weights) const {
    const ReturnRule& rule = problem.returnRule();
    if (rule.home && !rule.open) {
        const auto& rows = m_rows[rule.home->index()].values;
        return least(least(rows[0], rows[1]), least(rows[2], rows[3]));
    }
    CostRow home = CostRow::filled(0);
    for (int exit = 0; rule.home && exit < problem.slotCount(); ++exit)
        home.costs[exit] =
            static_cast<std::uint8_t>(tuning::estimate::openReturnTurns * weights.turn +
                                      weights.step * manhattan(problem.exitCell(exit), *rule.home));
    return home;
}

int DistanceBuilder::build(const Problem& problem, const WallLayout& layout, Weights weights,
                           const Distances& into) {
    assert((layout.floor & layout.blastable).none());
    // Step 1. List the cells that can be entered.
    m_ground.fill(Solid);
    m_cellCount = 0;
    for (const Cell cell : layout.floor | layout.blastable) {
        m_ground[cell.index()] = layout.floor.has(cell) ? Plain : Blastable;
        m_cells[m_cellCount++] = static_cast<std::uint8_t>(cell.index());
    }
    // Rows are stored whole and in order, so each overwrites the unused end of the one before.
    const auto storeAll = [&](std::uint8_t* bytes, auto rowOf) {
        for (const int index : std::span(m_cells).first(m_cellCount))
            forEachDirection([&](auto direction) {
                rowOf(index, direction).store(bytes + into.offsetOf(Cell::fromIndex(index), direction));
            });
    };

    // Step 2. Work backwards from the exits, for the boxes.
    int sweeps = settleBoxes(problem, layout, weights);
    storeAll(into.m_bytes, [&](int cell, Direction direction) { return m_rows[cell][direction]; });

    // Step 3. Work forwards from the exits, for the car.
    sweeps += settleCar(problem, weights);
    storeAll(into.drives(),
             [&](int cell, Direction direction) { return m_rows[cell - offsetOf(direction)][direction]; });

    costsHome(problem, weights).store(into.homeRow());
    return tuning::price::distances(sweeps, m_cellCount);
}

} // namespace sokoscope::planner
