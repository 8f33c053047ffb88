#pragma once

#include "canvas/board_geometry.h"
#include "canvas/theme.h"
#include "document/played_path.h"
#include "rules/grid.h"

#include <QImage>

class QPainter;

namespace sokoscope {

// These paint in board units on any device, SVG included: set `fitTransform` and antialiasing first.

/// Floor and walls.
void paintFloorAndWalls(QPainter& painter, const Theme& theme, QSize cells, Bitboard walls);

/// One inner wall.
void paintWallBlock(QPainter& painter, const Theme& theme, Cell cell);

/// Exits, boxes, bombs and cars.
void paintPieces(QPainter& painter, const Theme& theme, const Grid& grid);
void paintPieces(QPainter& painter, const Theme& theme, const Board& board);

/// Floor, walls and pieces.
void paintBoard(QPainter& painter, const Theme& theme, const Grid& grid);
void paintBoard(QPainter& painter, const Theme& theme, const Board& board);

/// The letters by which sentences name the boxes, exits and bombs.
void paintNames(QPainter& painter, const Theme& theme, const Board& board);

/// The walls to paint under `paintMovingPieces`.
Bitboard wallsAt(const PlayedPath& played, double position);

/// The pieces at a fractional position: mid-turn, mid-push, mid-blast, and with unread labels as `?`.
void paintMovingPieces(QPainter& painter, const Theme& theme, const PlayedPath& played,
                       const RobotProfile& robot, double position);

/// A car that has turned by the pose's yaw since it stood at the start.
void paintCarAt(QPainter& painter, const Theme& theme, const Pose& pose);

/// A picture of the map that fits `size`, in device-independent pixels.
QImage thumbnail(const Grid& grid, const Theme& theme, QSize size, double pixelRatio = 1);

} // namespace sokoscope
