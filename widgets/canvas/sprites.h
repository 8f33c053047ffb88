#pragma once

#include "canvas/theme.h"
#include "rules/grid.h"

#include <QPointF>

class QPainter;

namespace sokoscope {

// One piece each, in board units. Each has a shape of its own, so none is told by colour alone.

void paintCrate(QPainter& painter, const Theme& theme, QPointF centre, const Label& label, double scale = 1);
void paintExit(QPainter& painter, const Theme& theme, QPointF centre, const Label& label, double scale = 1);
void paintBomb(QPainter& painter, const Theme& theme, QPointF centre);

/// `degrees` are clockwise from up.
void paintCar(QPainter& painter, const Theme& theme, QPointF centre, double degrees);

/// A pennant in the corner of the cell that the car returns to.
void paintHomeFlag(QPainter& painter, const Theme& theme, QPointF centre);

/// Whatever piece the tile is; nothing for wall and floor.
void paintPiece(QPainter& painter, const Theme& theme, QPointF centre, Tile tile, const Label& label = {});

/// `progress` runs from 0 to 1.
void paintExplosion(QPainter& painter, const Theme& theme, QPointF centre, double progress);

/// Where a car without a heading points.
inline constexpr double restingDegrees = 90;

} // namespace sokoscope
