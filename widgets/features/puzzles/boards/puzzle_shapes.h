#pragma once

#include "canvas/board_geometry.h"
#include "canvas/theme.h"

class QPainter;

namespace sokoscope::puzzles {

// What the three boards have in common. All is in board units, from the top left corner of the first cell.

/// The width of the frame round the cells.
inline constexpr double trayRim = 13;

/// A cell numbered in reading order.
QRectF gridCellRect(int cell, int columns);

/// The number of the cell under the point, or -1.
int gridCellAt(QPointF point, QSize cells);

/// One cell towards U, D, L or R; nothing for any other letter.
QPointF slideVector(char letter);

/// Starts and ends gently.
double eased(double progress);

/// A frame with a floor of sockets, lit up when the puzzle is solved.
void paintTray(QPainter& painter, const Theme& theme, QSize cells, bool solved);

/// A raised piece that fills the cells. Returns its top face.
QRectF paintBlock(QPainter& painter, const QRectF& cells, const QColor& colour, double radius = 7);

void paintRing(QPainter& painter, const QRectF& cells, const QColor& colour,
               Qt::PenStyle style = Qt::SolidLine, double radius = 8);

/// An arrow along the points, with a halo so that it reads on any piece.
void paintRoute(QPainter& painter, const QList<QPointF>& points, const QColor& colour);

} // namespace sokoscope::puzzles
