#pragma once

#include "analysis/track/pose.h"
#include "rules/bitboard.h"

#include <QPainterPath>
#include <QTransform>

namespace sokoscope {

/// All board painting is in board units: this many to a cell, from the top left corner of cell (0, 0).
inline constexpr double cellSize = 64;

inline QRectF cellRect(Cell cell) {
    return {cell.x() * cellSize, cell.y() * cellSize, cellSize, cellSize};
}

inline QPointF cellCentre(Cell cell) {
    return cellRect(cell).center();
}

inline QPointF boardPoint(Point place) {
    return {(place.x + 0.5) * cellSize, (place.y + 0.5) * cellSize};
}

inline QRectF boardRect(QSize cells) {
    return {0, 0, cells.width() * cellSize, cells.height() * cellSize};
}

/// One unit that way.
QPointF unitVector(Direction direction);

/// Clockwise from up, as `QPainter::rotate` takes it.
constexpr double degreesOf(Direction direction) {
    return 90.0 * indexOf(direction);
}

std::optional<Cell> cellAt(QPointF point, QSize cells);

/// The outline of the cells as one shape.
QPainterPath outlineOf(Bitboard cells);

/// From board units to the largest centred fit within `target`.
QTransform fitTransform(QSize cells, const QRectF& target);

} // namespace sokoscope
