#include "canvas/marks.h"

#include "canvas/painter_scope.h"
#include "canvas/theme.h"

#include <QFontMetricsF>
#include <QGuiApplication>

namespace sokoscope {

namespace {

QFont boardFont(double height) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, qRound(height)));
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

void paintText(QPainter& painter, QPointF centre, const QString& text, double height, const QColor& colour,
               double maxWidth) {
    const QFont font = boardFont(height);
    const QFontMetricsF metrics(font);
    const double width = metrics.horizontalAdvance(text);
    const double scale = width > maxWidth ? maxWidth / width : 1;
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(-width / 2, metrics.capHeight() / 2), text);
}

void paintBadge(QPainter& painter, QPointF centre, const QString& text, const QColor& fill, double height) {
    const double textHeight = height * 0.66;
    const double width =
        std::max(height, QFontMetricsF(boardFont(textHeight)).horizontalAdvance(text) + height / 2);
    const PainterScope scope(painter);
    painter.setPen(QPen(withAlpha(inkOn(fill), 0.85), 1.2));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(centre - QPointF(width, height) / 2, QSizeF(width, height)), height / 2,
                            height / 2);
    paintText(painter, centre, text, textHeight, inkOn(fill), width);
}

void paintRegion(QPainter& painter, Bitboard cells, const QColor& colour, Qt::PenStyle outline) {
    if (cells.none())
        return;
    const PainterScope scope(painter);
    painter.setPen(roundPen(colour, 2.5, outline));
    painter.setBrush(withAlpha(colour, 0.18 * colour.alphaF()));
    painter.drawPath(outlineOf(cells));
}

void paintHatching(QPainter& painter, Bitboard cells, const QColor& colour) {
    // Lines cut to each cell, since SVG output has no clipping.
    constexpr int stripes = 4;
    QList<QLineF> lines;
    for (const Cell cell : cells) {
        const QRectF rect = cellRect(cell);
        for (int stripe = 0; stripe < stripes; ++stripe) {
            const double offset = (stripe + 0.5) * cellSize / stripes;
            lines << QLineF(rect.left() + offset, rect.top(), rect.left(), rect.top() + offset)
                  << QLineF(rect.right(), rect.top() + offset, rect.left() + offset, rect.bottom());
        }
    }
    const PainterScope scope(painter);
    painter.setPen(QPen(withAlpha(colour, 0.45 * colour.alphaF()), 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width,
                Qt::PenStyle style) {
    const double length = QLineF(from, to).length();
    if (length < 1)
        return;
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const double head = std::min(length, 6 + width * 2.2);
    const QPointF neck = to - along * head;
    const PainterScope scope(painter);
    painter.setPen(roundPen(colour, width, style));
    painter.drawLine(from, neck);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{to, neck + across * head * 0.55, neck - across * head * 0.55});
}

} // namespace sokoscope
