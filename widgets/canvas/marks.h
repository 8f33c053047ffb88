#pragma once

#include "canvas/board_geometry.h"

#include <QColor>

class QPainter;

namespace sokoscope {

// The vocabulary of overlays, in board units, so that all of them look alike.

/// Bold, centred, `height` tall, and narrowed to `maxWidth` if need be.
void paintText(QPainter& painter, QPointF centre, const QString& text, double height, const QColor& colour,
               double maxWidth = cellSize);

/// A small pill with a number or a word.
void paintBadge(QPainter& painter, QPointF centre, const QString& text, const QColor& fill,
                double height = 22);

/// A light wash with an outline.
void paintRegion(QPainter& painter, Bitboard cells, const QColor& colour,
                 Qt::PenStyle outline = Qt::SolidLine);

/// Diagonal stripes, for what is dead or lost.
void paintHatching(QPainter& painter, Bitboard cells, const QColor& colour);

void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width = 4,
                Qt::PenStyle style = Qt::SolidLine);

} // namespace sokoscope
