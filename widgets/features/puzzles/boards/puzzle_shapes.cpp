#include "features/puzzles/boards/puzzle_shapes.h"

#include <QPainter>

namespace sokoscope::puzzles {

QRectF gridCellRect(int cell, int columns) {
    const int row = cell / columns;
    return {cell % columns * cellSize, row * cellSize, cellSize, cellSize};
}

int gridCellAt(QPointF point, QSize cells) {
    const std::optional<Cell> cell = cellAt(point, cells);
    return cell ? cell->y() * cells.width() + cell->x() : -1;
}

QPointF slideVector(char letter) {
    return QPointF((letter == 'R') - (letter == 'L'), (letter == 'D') - (letter == 'U')) * cellSize;
}

double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

void paintTray(QPainter& painter, const Theme& theme, QSize cells, bool solved) {
    const QRectF floor = boardRect(cells).adjusted(-2, -2, 2, 2);
    const QRectF frame = boardRect(cells).adjusted(-trayRim, -trayRim, trayRim, trayRim);
    const QColor rim = solved ? blend(theme.border, theme.good, 0.8) : theme.border;
    painter.setPen(Qt::NoPen);
    painter.setBrush(rim.darker(135));
    painter.drawRoundedRect(frame.translated(0, 3), 17, 17);
    painter.setBrush(rim);
    painter.drawRoundedRect(frame, 17, 17);
    painter.setBrush(theme.floor);
    painter.drawRoundedRect(floor, 9, 9);
    painter.setPen(QPen(theme.gridLine, 0.8));
    painter.setBrush(theme.floorAlternate);
    for (int cell = 0; cell < cells.width() * cells.height(); ++cell)
        painter.drawRoundedRect(gridCellRect(cell, cells.width()).adjusted(4, 4, -4, -4), 6, 6);
}

QRectF paintBlock(QPainter& painter, const QRectF& cells, const QColor& colour, double radius) {
    const QRectF block = cells.adjusted(2, 2, -2, -2);
    const QRectF face = block.adjusted(0, 0, 0, -3.5);
    QLinearGradient light(face.topLeft(), face.bottomLeft());
    light.setColorAt(0, blend(colour, Qt::white, 0.14));
    light.setColorAt(1, colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour.darker(140));
    painter.drawRoundedRect(block, radius, radius);
    painter.setBrush(light);
    painter.drawRoundedRect(face, radius, radius);
    return face;
}

void paintRing(QPainter& painter, const QRectF& cells, const QColor& colour, Qt::PenStyle style,
               double radius) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 2.4, style));
    painter.drawRoundedRect(cells.adjusted(1, 1, -1, -1), radius, radius);
}

void paintRoute(QPainter& painter, const QList<QPointF>& points, const QColor& colour) {
    if (points.size() < 2)
        return;
    const QPointF tip = points.back();
    const QLineF unit = QLineF(points[points.size() - 2], tip).unitVector();
    const QPointF along(8 * unit.dx(), 8 * unit.dy());
    const QPointF across(-along.y(), along.x());
    for (const auto& [width, ink] : {std::pair(8.0, QColor(Qt::white)), std::pair(4.5, colour)}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        painter.drawPolyline(QPolygonF{tip - along + across, tip, tip - along - across});
    }
}

} // namespace sokoscope::puzzles
