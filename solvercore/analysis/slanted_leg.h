#pragma once

#include "rules/board.h"

#include <cstdlib>
#include <string>

namespace sokoscope {

/// A drive at an angle. In a path, grid steps between the same two cells stand for it.
struct SlantedLeg {
    int firstStep = 0; ///< The steps driven before it.
    Cell from;
    Cell to;

    int endStep() const { return firstStep + std::abs(to.x() - from.x()) + std::abs(to.y() - from.y()); }

    /// How much of it is behind the car after that many steps of the path, from 0 to 1.
    double shareAt(double position) const { return (position - firstStep) / (endStep() - firstStep); }

    bool operator==(const SlantedLeg&) const = default;
};

/// Along the row and then along the column, whatever is in the way.
std::string stepsRoundOneCorner(Cell from, Cell to);

/// The walls, boxes and bombs that the car would touch on a straight line to that cell.
Bitboard obstaclesOnLeg(const Board& board, Cell to);

/// The grid steps that stand for a slanted leg: round one corner if there is room. If the leg is not clear
/// they run into its first obstacle, so that the letters are illegal too where they are kept alone.
std::string stepsForLeg(const Board& board, Cell to);

} // namespace sokoscope
