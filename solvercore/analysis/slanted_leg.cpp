#include "analysis/slanted_leg.h"

#include "rules/path.h"
#include "rules/slant.h"

#include <algorithm>

namespace sokoscope {

namespace {

std::array<Direction, 2> waysBetween(Cell from, Cell to) {
    return {to.x() > from.x() ? Direction::Right : Direction::Left,
            to.y() > from.y() ? Direction::Down : Direction::Up};
}

/// Goes as far as it can along one axis, then along the other, and so on. Empty if it gets stuck.
std::string longestStretches(Cell at, Cell to, const Bitboard& freeCells, std::size_t firstAxis) {
    const std::array ways = waysBetween(at, to);
    std::string letters;
    int idleTurns = 0;
    for (std::size_t axis = firstAxis; at != to; axis ^= 1) {
        if (++idleTurns > 2)
            return {};
        while ((axis == 0 ? at.x() != to.x() : at.y() != to.y()) && freeCells.has(at + ways[axis])) {
            at = at + ways[axis];
            letters += Step{ways[axis]}.letter();
            idleTurns = 0;
        }
    }
    return letters;
}

} // namespace

std::string stepsRoundOneCorner(Cell from, Cell to) {
    const auto [across, along] = waysBetween(from, to);
    return std::string(std::abs(to.x() - from.x()), Step{across}.letter()) +
           std::string(std::abs(to.y() - from.y()), Step{along}.letter());
}

Bitboard obstaclesOnLeg(const Board& board, Cell to) {
    return sweptCells(board.car, to) - board.freeCells();
}

std::string stepsForLeg(const Board& board, Cell to) {
    const Cell car = board.car;
    if (const Bitboard obstacles = obstaclesOnLeg(board, to); obstacles.any()) {
        Cell nearest = obstacles.first();
        for (const Cell cell : obstacles)
            if (SlantedLeg{0, car, cell}.endStep() < SlantedLeg{0, car, nearest}.endStep())
                nearest = cell;
        return stepsRoundOneCorner(car, nearest) + stepsRoundOneCorner(nearest, to);
    }
    for (const std::size_t axis : {0, 1})
        if (std::string letters = longestStretches(car, to, board.freeCells(), axis);
            !letters.empty() && letters.find_last_of(letters.front()) < letters.find(letters.back()))
            return letters;
    // With no room for a single corner, it keeps to the swept strip, in which there is always a way on.
    return longestStretches(car, to, sweptCells(car, to), 0);
}

} // namespace sokoscope
