// A board in black and white, for paper. It is painted in board units, and no theme has a say in it.

#pragma once

#include "rules/grid.h"

#include <QPointF>

#include <vector>

class QPainter;

namespace sokoscope {

/// What the numbers of the columns and rows take, above and to the left of the board.
inline constexpr double inkRulerSize = 44;

/// A wall, or a piece with its label.
void paintInkTile(QPainter& painter, QPointF centre, Tile tile, const Label& label = {});

void paintInkStartZone(QPainter& painter, Bitboard cells);

/// The way that a box or a bomb is pushed, which is painted as an arrow with a number.
struct InkTrack {
    int number = 0;
    std::vector<Cell> cells; ///< Two or more.
};

/// With its rulers.
void paintInkBoard(QPainter& painter, const Grid& grid, Bitboard startZone,
                   const std::vector<InkTrack>& tracks = {});

} // namespace sokoscope
