#pragma once

#include "canvas/theme.h"
#include "rules/geometry.h"

#include <QRectF>

class QPainter;

namespace sokoscope {

inline constexpr double rulerPixels = 22;

/// Column and row numbers beside `board`, in pixels. They stay at the device's edge when the board is past
/// it.
void paintRulers(QPainter& painter, const Theme& theme, const QRectF& board, QSize cells,
                 std::optional<Cell> lit = {});

} // namespace sokoscope
