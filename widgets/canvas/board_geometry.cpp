#include "canvas/board_geometry.h"

#include <QRegion>

namespace sokoscope {

QPointF unitVector(Direction direction) {
    constexpr std::array<QPointF, 4> vectors{QPointF(0, -1), QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0)};
    return vectors[indexOf(direction)];
}

std::optional<Cell> cellAt(QPointF point, QSize cells) {
    const double x = point.x() / cellSize;
    const double y = point.y() / cellSize;
    if (x < 0 || y < 0 || x >= cells.width() || y >= cells.height())
        return std::nullopt;
    return Cell(static_cast<int>(x), static_cast<int>(y));
}

QPainterPath outlineOf(Bitboard cells) {
    QRegion region;
    for (const Cell cell : cells)
        region += cellRect(cell).toRect();
    QPainterPath outline;
    outline.addRegion(region);
    return outline.simplified();
}

QTransform fitTransform(QSize cells, const QRectF& target) {
    const QRectF board = boardRect(cells);
    const double scale = std::min(target.width() / board.width(), target.height() / board.height());
    const QPointF origin = target.center() - board.center() * scale;
    return {scale, 0, 0, scale, origin.x(), origin.y()};
}

} // namespace sokoscope
