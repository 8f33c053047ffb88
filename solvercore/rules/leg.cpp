#include "rules/leg.h"

#include <algorithm>

namespace sokoscope {

namespace {

std::array<Direction, 2> waysBetween(Cell from, Cell to) {
    return {to.x() > from.x() ? Direction::Right : Direction::Left,
            to.y() > from.y() ? Direction::Down : Direction::Up};
}

/// Goes as far as it can along one axis, then along the other, and so on. Empty if it gets stuck.
LegSteps longestStretches(Cell at, Cell to, const Bitboard& freeCells, std::size_t firstAxis) {
    const std::array ways = waysBetween(at, to);
    LegSteps letters;
    int idleTurns = 0;
    for (std::size_t axis = firstAxis; at != to; axis ^= 1) {
        if (++idleTurns > 2)
            return {};
        while ((axis == 0 ? at.x() != to.x() : at.y() != to.y()) && freeCells.has(at + ways[axis])) {
            at = at + ways[axis];
            letters.push_back(Step{ways[axis]}.letter());
            idleTurns = 0;
        }
    }
    return letters;
}

int cornersIn(const LegSteps& letters) {
    int corners = 0;
    for (int step = 1; step < letters.size(); ++step)
        corners += letters[step] != letters[step - 1] ? 1 : 0;
    return corners;
}

} // namespace

Leg legFrom(Cell from, int firstStep, std::string_view path, const LegEnds& ends) {
    Leg leg{firstStep, from, from};
    for (auto step = static_cast<std::size_t>(firstStep); step < path.size();) {
        leg.to = leg.to + Step::of(path[step]).value_or(Step{}).direction;
        if (ends[++step])
            break;
    }
    return leg;
}

Bitboard sweptCells(Cell from, Cell to) {
    const int dx = to.x() - from.x();
    const int dy = to.y() - from.y();
    Bitboard swept{from};
    for (const Cell cell : Bitboard::rectangle(std::min(from.x(), to.x()), std::min(from.y(), to.y()),
                                               std::max(from.x(), to.x()), std::max(from.y(), to.y()))) {
        // Both are distances across the line, times its length: to the cell's centre, and the least at
        // which two squares pass each other.
        const int toCentre = std::abs((cell.x() - from.x()) * dy - (cell.y() - from.y()) * dx);
        if (toCentre < std::abs(dx) + std::abs(dy))
            swept.set(cell);
    }
    return swept;
}

Bitboard obstaclesOnLeg(const Board& board, Cell to) {
    return sweptCells(board.car, to) - board.freeCells();
}

LegSteps stepsRoundOneCorner(Cell from, Cell to) {
    return longestStretches(from, to, Bitboard::rectangle(0, 0, maxWidth - 1, maxHeight - 1), 0);
}

LegSteps stepsForLeg(const Bitboard& freeCells, Cell from, Cell to) {
    const Bitboard swept = sweptCells(from, to);
    if (const Bitboard obstacles = swept - freeCells; obstacles.any()) {
        Cell nearest = obstacles.first();
        for (const Cell cell : obstacles)
            if (Leg{0, from, cell}.steps() < Leg{0, from, nearest}.steps())
                nearest = cell;
        LegSteps letters = stepsRoundOneCorner(from, nearest);
        for (const char letter : stepsRoundOneCorner(nearest, to))
            letters.push_back(letter);
        return letters;
    }
    for (const std::size_t axis : {0, 1})
        if (const LegSteps letters = longestStretches(from, to, freeCells, axis);
            !letters.empty() && cornersIn(letters) <= 1)
            return letters;
    // With no room for a single corner, it keeps to the swept strip, in which there is always a way on.
    return longestStretches(from, to, swept, 0);
}

} // namespace sokoscope
