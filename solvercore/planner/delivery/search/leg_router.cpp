// Dijkstra's search over the free cells. It takes many cells at a time: no leg is quicker than one cell and
// a stop, so all cells within that of the nearest are settled together.
//
// A slanted leg is tested on "gaps". There is a gap at a cell if the 2×2 square with it at the top left is
// free. The car's square touches just the corners of the gaps that its centre passes through.

#include "planner/delivery/search/leg_router.h"

#include "planner/delivery/search/rays.h"
#include "planner/delivery/tuning.h"
#include "rules/replay.h"

namespace sokoscope::planner {

namespace {

template <class T>
using ByLegShape = std::array<std::array<T, maxWidth - 2>, maxHeight - 2>; ///< By rows, then by columns.

constexpr ByLegShape<std::uint16_t> legLengths = [] {
    ByLegShape<std::uint16_t> lengths{};
    for (int down = 0; down < maxHeight - 2; ++down)
        for (int across = 0; across < maxWidth - 2; ++across)
            lengths[down][across] = static_cast<std::uint16_t>(lengthOfLine(across, down));
    return lengths;
}();

/// The gaps that a leg passes through, from the top left of the rectangle that it spans. The first table is
/// for legs that go down to the right, and the second for those that go down to the left.
constexpr std::array<ByLegShape<Bitboard::Words>, 2> gapsOnLegs = [] {
    std::array<ByLegShape<Bitboard::Words>, 2> gaps{};
    for (int down = 1; down < maxHeight - 2; ++down) {
        for (int across = 1; across < maxWidth - 2; ++across) {
            for (int row = 0; row < down; ++row) {
                const int first = row * across / down;
                const int end = ((row + 1) * across + down - 1) / down;
                const std::uint64_t run = (std::uint64_t{1} << (end - first)) - 1;
                gaps[0][down][across][row / 4] |= run << (row % 4 * maxWidth + first);
                gaps[1][down][across][row / 4] |= run << (row % 4 * maxWidth + across - end);
            }
        }
    }
    return gaps;
}();

constexpr unsigned rowOf(const Bitboard& cells, int row) {
    return cells.words()[row / 4] >> (row % 4 * maxWidth) & 0xFFFF;
}

/// In one row: `from`, and what is joined to it through `open` on one side. `from` is part of `open`.
template <bool Left>
constexpr unsigned fillRow(unsigned from, unsigned open) {
    if constexpr (!Left)
        return from | (((open + from) ^ open) & open);
    for (int shift = 1; shift < maxWidth; shift *= 2) {
        from |= from >> shift & open;
        open &= open >> shift;
    }
    return from;
}

} // namespace

class LegRouter::Search {
public:
    explicit Search(LegRouter& router) : m_router(router), m_robot(router.m_robot), m_open(router.m_free) {
        using enum Direction;
        const Bitboard pairs = m_open & m_open.shifted(Left);
        const Bitboard gaps = m_robot.kind == RobotKind::MecanumGrid ? Bitboard{} : pairs & pairs.shifted(Up);
        Bitboard blocked = gaps ^ Bitboard::rectangle(0, 0, maxWidth - 1, maxHeight - 1);
        for (int row = 0; row < maxHeight; ++row) {
            m_gapRows[row] = rowOf(gaps, row);
            m_noGapFromRow[row] = blocked;
            blocked = blocked.shifted(Up);
        }
    }

    int run(const Bitboard& wanted) {
        // Step 1. A moving car reaches the cells ahead on the leg that it has already paid for.
        const Cell car = m_router.m_car;
        reach(car, car, 0);
        if (m_router.m_motion)
            relaxStraight(car, *m_router.m_motion, 0);

        for (Bitboard waiting = m_reached; waiting.any(); waiting = m_reached & m_open) {
            // Step 2. Settle the cells that no further leg can reach sooner.
            int nearest = never;
            for (const Cell cell : waiting)
                nearest = std::min(nearest, timeOf(cell));
            Bitboard settled;
            for (const Cell cell : waiting)
                if (timeOf(cell) <= nearest + m_robot.legMs + m_robot.cellMs)
                    settled.set(cell);
            m_open -= settled;
            if ((m_open & wanted).none())
                break;
            m_sources += settled.count();
            for (int row = 0; row < maxHeight; ++row)
                m_openRows[row] = rowOf(m_open, row);

            // Step 3. Try each leg from them to the cells that are still open.
            for (const Cell cell : settled) {
                const int start = timeOf(cell) + m_robot.legMs;
                for (const Direction direction : allDirections)
                    relaxStraight(cell, direction, start);
                relaxSlanted<false, false>(cell, start);
                relaxSlanted<true, false>(cell, start);
                relaxSlanted<false, true>(cell, start);
                relaxSlanted<true, true>(cell, start);
            }
        }
        return tuning::price::legRouting(m_sources, m_slantsTried);
    }

private:
    int timeOf(Cell cell) const { return m_router.m_times[cell.index()]; }

    void reach(Cell from, Cell to, int time) {
        m_router.m_times[to.index()] = time;
        m_router.m_previous[to.index()] = from;
        m_reached.set(to);
    }

    void relaxStraight(Cell from, Direction direction, int time) {
        for (Cell to = from + direction; m_router.m_free.has(to); to = to + direction) {
            time += m_robot.cellMs;
            if (time < timeOf(to))
                reach(from, to, time);
            else if (timeOf(to) + m_robot.legMs <= time)
                return; // A new leg from there is as quick.
        }
    }

    /// Row by row, it follows the gaps that some staircase reaches. Only the cells beyond those are tried.
    template <bool Left, bool Up>
    void relaxSlanted(Cell from, int start) {
        unsigned gaps = 1U << (Left ? from.x() - 1 : from.x());
        for (int down = 1;; ++down) {
            const int row = Up ? from.y() - down : from.y() + down;
            const unsigned gapRow = m_gapRows[Up ? row : row - 1];
            if ((gaps &= gapRow) == 0)
                return;
            gaps = fillRow<Left>(gaps, gapRow);
            const Bitboard::Words& blocked = m_noGapFromRow[Up ? row : from.y()].words();
            for (unsigned ends = (Left ? gaps : gaps << 1) & m_openRows[row]; ends != 0; ends &= ends - 1) {
                ++m_slantsTried;
                const Cell to(std::countr_zero(ends), row);
                const int across = Left ? from.x() - to.x() : to.x() - from.x();
                const unsigned length = legLengths[down][across];
                const int time =
                    start + static_cast<int>((length * m_robot.cellMs + lengthPerCell / 2) / lengthPerCell);
                const Bitboard::Words& needed = gapsOnLegs[Left != Up ? 1 : 0][down][across];
                const int column = Left ? to.x() : from.x();
                if (time < timeOf(to) &&
                    ((blocked[0] >> column & needed[0]) | (blocked[1] >> column & needed[1]) |
                     (blocked[2] >> column & needed[2])) == 0)
                    reach(from, to, time);
            }
            gaps |= Left ? gaps >> 1 : gaps << 1;
        }
    }

    LegRouter& m_router;
    const RobotProfile& m_robot;
    Bitboard m_open; ///< Not settled yet.
    Bitboard m_reached;
    std::array<unsigned, maxHeight> m_openRows{};
    std::array<unsigned, maxHeight> m_gapRows{};
    std::array<Bitboard, maxHeight> m_noGapFromRow; ///< Moved up, so that the row is at the top.
    int m_sources = 0;
    int m_slantsTried = 0;
};

int LegRouter::search(const Bitboard& free, Cell car, Heading motion, const Bitboard& wanted) {
    m_free = free;
    m_car = car;
    m_motion = motion;
    m_times.fill(never);
    return Search(*this).run(wanted);
}

bool LegRouter::appendDrive(Cell cell, Heading then, Path& path, LegEnds& legEnds) const {
    const RunUp runUp = runUpTo(cell, then);
    if (runUp.time == never)
        return false;
    FixedVector<Cell, cellCount> ends;
    for (Cell end = runUp.from; end != m_car; end = m_previous[end.index()])
        ends.push_back(end);
    Cell at = m_car;
    const auto appendLeg = [&](Cell to, Heading way) {
        const LegSteps steps = stepsForLeg(m_free, at, to);
        const bool isSlanted = Leg{0, at, to}.isSlanted();
        way = steps.empty() ? way : Step::of(steps[0]).value_or(Step{}).direction;
        if (at != m_car || isSlanted || way != m_motion)
            legEnds[path.size()] = true;
        at = to;
        return path.append(steps.view());
    };
    for (; !ends.empty(); ends.pop_back())
        if (!appendLeg(ends.back(), {}))
            return false;
    return !then || appendLeg(cell, then);
}

// Each leg goes as far along the path as it can. That never needs more legs than the grid, or a longer way.
void fitLegs(Board board, std::string_view path, const ReturnRule& returnRule, RobotKind kind,
             LegEnds& legEnds) {
    const auto stepAt = [&](int index) { return Step::of(path[index]).value_or(Step{}); };
    const int size = static_cast<int>(path.size());
    for (int first = 0; first < size;) {
        legEnds[first] = true;
        int end = first + 1;
        Leg leg{first, board.car, board.car};
        bool pushes = false;
        for (int step = first; step < size && leg.endStep() == step && (step == first || !legEnds[step]);
             ++step) {
            leg.to = leg.to + stepAt(step).direction;
            pushes |= stepAt(step).pushes;
            const bool maySlant = kind == RobotKind::Mecanum && !pushes;
            if (leg.endStep() == step + 1 &&
                (!leg.isSlanted() || (maySlant && obstaclesOnLeg(board, leg.to).none())))
                end = step + 1;
        }
        while (first < end)
            if (applyStep(board, path[first++], returnRule).blast)
                break;
    }
    legEnds[size] = true;
}

} // namespace sokoscope::planner
