#include "canvas/sprites.h"

#include "canvas/marks.h"
#include "canvas/painter_scope.h"
#include "text/messages.h"

#include <cmath>
#include <numbers>

namespace sokoscope {

namespace {

const QColor spriteShadow(0, 0, 0, 50);

/// The organisers' skin keeps its own colours, and shows the label's on a plate.
bool tintsByLabel(const Theme& theme, const Label& label) {
    return !label.isBlank() && theme.id != ThemeId::Organisers;
}

QPolygonF starPolygon(int points, double outer, double inner) {
    QPolygonF star;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = corner * std::numbers::pi / points;
        star << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? outer : inner);
    }
    return star;
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                 const QPen& pen = Qt::NoPen) {
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

void fillCircle(QPainter& painter, QPointF centre, double radius, const QBrush& fill,
                const QPen& pen = Qt::NoPen) {
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace

void paintCrate(QPainter& painter, const Theme& theme, QPointF centre, const Label& label, double scale) {
    const QColor body = tintsByLabel(theme, label) ? theme.labelColour(label) : theme.box;
    const QColor edge = body.darker(150);
    const QRectF outer(-25, -25, 50, 50);
    const QRectF inner(-18, -18, 36, 36);
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(scale, scale);
    fillRounded(painter, outer.translated(0, 3.5), 7, spriteShadow);
    fillRounded(painter, outer, 6, body, QPen(edge, 2));
    fillRounded(painter, inner, 2, body.darker(112), QPen(withAlpha(edge, 0.7), 1.4));
    for (const auto& [width, colour] : {std::pair(8.4, withAlpha(edge, 0.7)), std::pair(6.0, body)}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(inner.topLeft(), inner.bottomRight());
        painter.drawLine(inner.topRight(), inner.bottomLeft());
    }
    if (label.isBlank())
        return;
    const QColor plate = tintsByLabel(theme, label) ? blend(body, Qt::white, 0.86) : theme.labelColour(label);
    const double halfWidth = textOf(label).size() > 1 ? 22 : 14;
    fillRounded(painter, {-halfWidth, -14, 2 * halfWidth, 28}, 7, plate, QPen(edge, 1.4));
    paintText(painter, {}, textOf(label), 23, inkOn(plate), 2 * halfWidth - 4);
}

void paintExit(QPainter& painter, const Theme& theme, QPointF centre, const Label& label, double scale) {
    const QColor ring = tintsByLabel(theme, label) ? theme.labelColour(label) : theme.exit;
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(scale, scale);
    fillCircle(painter, {}, 25, blend(theme.floor, ring, 0.2), QPen(ring, 5));
    if (label.isBlank()) {
        fillCircle(painter, {}, 14, Qt::NoBrush, QPen(ring, 3));
        fillCircle(painter, {}, 5, ring);
        return;
    }
    const QColor disc = theme.labelColour(label);
    fillCircle(painter, {}, 17, disc);
    paintText(painter, {}, textOf(label), 23, inkOn(disc), 30);
}

void paintBomb(QPainter& painter, const Theme& theme, QPointF centre) {
    const QPointF middle(-2, 5);
    const QPen rim(theme.dark ? QColor(0xb4bdd0) : theme.bomb.darker(150), 1.8);
    const PainterScope scope(painter);
    painter.translate(centre);
    fillCircle(painter, middle + QPointF(0, 3.5), 20, spriteShadow);

    QPainterPath fuse(QPointF(9, -13));
    fuse.cubicTo(12, -22, 17, -16, 21, -22);
    painter.strokePath(fuse, roundPen(QColor(0xc29a5b), 3));
    {
        const PainterScope cap(painter);
        painter.translate(middle);
        painter.rotate(32);
        fillRounded(painter, {-6, -24.5, 12, 9}, 2, blend(theme.bomb, Qt::white, 0.3), rim);
    }
    QRadialGradient shine(middle - QPointF(7, 8), 28);
    shine.setColorAt(0, blend(theme.bomb, Qt::white, 0.32));
    shine.setColorAt(1, theme.bomb);
    fillCircle(painter, middle, 19.5, shine, rim);
    painter.setPen(roundPen(QColor(255, 255, 255, 170), 2.6));
    painter.drawArc(QRectF(middle - QPointF(13, 13), QSizeF(26, 26)), 110 * 16, 50 * 16);

    painter.translate(22, -23);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.blast);
    painter.drawPolygon(starPolygon(6, 8, 3.6));
    fillCircle(painter, {}, 2.6, QColor(0xffe680));
}

void paintCar(QPainter& painter, const Theme& theme, QPointF centre, double degrees) {
    QPainterPath body(QPointF(0, -28));
    body.cubicTo(9, -27, 16, -19, 16, -9);
    body.lineTo(16, 19);
    body.quadTo(16, 25, 10, 25);
    body.lineTo(-10, 25);
    body.quadTo(-16, 25, -16, 19);
    body.lineTo(-16, -9);
    body.cubicTo(-16, -19, -9, -27, 0, -28);
    const QPainterPath shadow = QTransform().translate(0, 3).rotate(degrees).map(body);

    const PainterScope scope(painter);
    painter.translate(centre);
    painter.fillPath(shadow, spriteShadow);
    painter.rotate(degrees);
    const QColor tyre = theme.dark ? QColor(0xaab3c5) : QColor(0x252a35);
    for (const double x : {-22.0, 13.0})
        for (const double y : {-15.0, 8.0})
            fillRounded(painter, {x, y, 9, 14}, 3, tyre);
    painter.setPen(roundPen(theme.car.darker(150), 2));
    painter.setBrush(theme.car);
    painter.drawPath(body);
    fillRounded(painter, {-10, 12, 20, 7}, 2.5, theme.car.darker(140));
    painter.setPen(roundPen(Qt::white, 2));
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF{QPointF(0, -17), QPointF(9, 4), QPointF(0, -1), QPointF(-9, 4)});
}

void paintHomeFlag(QPainter& painter, const Theme& theme, QPointF centre) {
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.setPen(roundPen(theme.phases[2], 2, Qt::DotLine));
    painter.setBrush(withAlpha(theme.phases[2], 0.12));
    painter.drawRoundedRect(QRectF(-28, -28, 56, 56), 8, 8);
    painter.setPen(roundPen(theme.phases[2], 2.6));
    painter.drawLine(QPointF(-8, 15), QPointF(-8, -15));
    painter.setBrush(theme.phases[2]);
    painter.drawPolygon(QPolygonF{QPointF(-8, -15), QPointF(12, -8), QPointF(-8, -1)});
}

void paintPiece(QPainter& painter, const Theme& theme, QPointF centre, Tile tile, const Label& label) {
    if (holdsExit(tile))
        paintExit(painter, theme, centre, label);
    if (holdsCar(tile))
        paintCar(painter, theme, centre, restingDegrees);
    if (tile == Tile::CarOnExit && !label.isBlank())
        paintBadge(painter, centre + QPointF(20, -20), textOf(label), theme.labelColour(label));
    if (tile == Tile::Box)
        paintCrate(painter, theme, centre, label);
    if (tile == Tile::Bomb)
        paintBomb(painter, theme, centre);
}

void paintExplosion(QPainter& painter, const Theme& theme, QPointF centre, double progress) {
    const double radius = cellSize * (0.4 + 1.3 * std::sqrt(progress));
    const double fade = 1 - progress * progress;
    const PainterScope scope(painter);
    painter.translate(centre);
    fillCircle(painter, {}, radius * 1.1, Qt::NoBrush, QPen(withAlpha(theme.blast, fade * 0.6), 4));
    painter.setPen(Qt::NoPen);
    for (const auto& [share, colour] : {std::pair(1.0, theme.blast), std::pair(0.68, QColor(0xffd23f)),
                                        std::pair(0.34, QColor(Qt::white))}) {
        painter.rotate(15);
        painter.setBrush(withAlpha(colour, fade * 0.9));
        painter.drawPolygon(starPolygon(11, radius * share, radius * share * 0.62));
    }
}

} // namespace sokoscope
