#pragma once

#include "rules/grid.h"
#include "rules/random.h"

#include <QRect>

namespace sokoscope {

// The editor's operations, as plain functions of a grid.

inline QPoint pointOfCell(Cell cell) {
    return {cell.x(), cell.y()};
}

/// The rectangle of cells with these two corners.
QRect spanOf(Cell a, Cell b);
Bitboard cellsIn(const QRect& rect);

/// From the first cell to the last, in steps that share a side, so that a wall has no diagonal gaps.
Bitboard lineCells(Cell from, Cell to);
Bitboard frameCells(const QRect& rect);

/// The connected cells with the same tile, on the same side of the border.
Bitboard floodCells(const Grid& grid, Cell seed);

/// There is one car, so placing it moves it. It shares a cell with an exit.
void placeTile(Grid& grid, Cell cell, Tile tile);
void placeTiles(Grid& grid, Bitboard cells, Tile tile);

/// Whether there is a box, an exit, a bomb or the car.
bool holdsPiece(const Grid& grid, Cell cell);

/// Moves the topmost piece with its label. False, and unchanged, if there is no room for it there.
bool movePiece(Grid& grid, Cell from, Cell to);

/// Gives a box and an exit one label: that of `from`, or else of `to`, or else a free digit. Another target
/// that had it gets the label that `to` gave up. False if the two are not a box and an exit.
bool pairLabels(Grid& grid, Cell from, Cell to);

/// Deals the exits' labels anew. A map without labels first gets a digit for each pair.
void shuffleLabels(Grid& grid, Random& random);
void clearLabels(Grid& grid);

} // namespace sokoscope
