// A leg is a straight line between two cell centres, which a mecanum car drives from rest to rest.

#pragma once

#include "rules/board.h"
#include "rules/path.h"

#include <bitset>
#include <cstdlib>

namespace sokoscope {

/// Lengths are whole numbers, so many to a cell.
inline constexpr int lengthPerCell = 1000;

/// Of a line that goes so many cells across and down, rounded.
constexpr int lengthOfLine(int across, int down) {
    const int square = (across * across + down * down) * lengthPerCell * lengthPerCell;
    int root = 0;
    for (int bit = 1 << 14; bit > 0; bit /= 2)
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    return square - root * root > root ? root + 1 : root;
}

/// A leg of a path. If it is slanted it only drives, and grid steps between the same two cells stand for it.
struct Leg {
    int firstStep = 0; ///< The steps driven before it.
    Cell from;
    Cell to;

    int steps() const { return std::abs(to.x() - from.x()) + std::abs(to.y() - from.y()); }

    int endStep() const { return firstStep + steps(); }

    bool isSlanted() const { return from.x() != to.x() && from.y() != to.y(); }

    int length() const { return lengthOfLine(to.x() - from.x(), to.y() - from.y()); }

    /// How much of it is behind the car after that many steps of the path, from 0 to 1.
    double shareAt(double position) const { return (position - firstStep) / steps(); }

    bool operator==(const Leg&) const = default;
};

/// For a planned path: bit `n` is set if the car is at rest after `n` steps, as it is at both ends. None is
/// set for a robot that turns.
using LegEnds = std::bitset<maxPlannedSteps + 1>;

/// The leg that begins after `firstStep` steps of a planned path, where the car is on `from`.
Leg legFrom(Cell from, int firstStep, std::string_view path, const LegEnds& ends);

/// Calls `visit(leg)` for each leg of a legal path, in order.
void forEachLeg(Cell start, std::string_view path, const LegEnds& ends, auto visit) {
    Leg leg{0, start, start};
    for (std::size_t step = 0; step < path.size(); ++step)
        if (ends[step])
            visit(leg = legFrom(leg.to, static_cast<int>(step), path, ends));
}

/// The cells whose inside the car's square, one cell wide, touches on the straight line between two centres.
/// A slanted leg is clear if all of them are free.
Bitboard sweptCells(Cell from, Cell to);

/// The walls, boxes and bombs that the car would touch on a straight line to that cell.
Bitboard obstaclesOnLeg(const Board& board, Cell to);

struct LegSteps : FixedVector<char, maxWidth + maxHeight> {
    std::string_view view() const { return {begin(), static_cast<std::size_t>(size())}; }
};

/// Along the row and then along the column, whatever is in the way.
LegSteps stepsRoundOneCorner(Cell from, Cell to);

/// The grid steps that stand for a slanted leg: round one corner if there is room. If the leg is not clear
/// they run into its first obstacle, so that the letters are illegal too where they are kept alone.
LegSteps stepsForLeg(const Bitboard& freeCells, Cell from, Cell to);

} // namespace sokoscope
