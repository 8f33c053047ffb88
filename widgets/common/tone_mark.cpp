#include "common/tone_mark.h"

#include "canvas/painter_scope.h"
#include "canvas/theme.h"

#include <QPainter>

namespace sokoscope {

QColor toneMarkColour(Tone tone) {
    const Theme& theme = Theme::current();
    return std::array{theme.mutedText, theme.good, theme.warning,
                      theme.danger}[static_cast<std::size_t>(tone)];
}

void paintToneMark(QPainter& painter, const QRectF& square, Tone tone) {
    constexpr double side = 16;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(square.width() / side, square.height() / side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneMarkColour(tone));
    painter.drawEllipse(QPointF(), 7.5, 7.5);
    painter.setPen(QPen(Theme::current().base, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (tone) {
    case Tone::Good: painter.drawPolyline(QPolygonF{{{-3.5, 0.3}, {-1, 2.8}, {3.5, -2.5}}}); break;
    case Tone::Danger:
        painter.drawLines(QList<QLineF>{{-2.7, -2.7, 2.7, 2.7}, {-2.7, 2.7, 2.7, -2.7}});
        break;
    case Tone::Info: painter.rotate(180); [[fallthrough]];
    case Tone::Warning:
        painter.drawLine(QLineF(0, -3.8, 0, 0.6));
        painter.drawPoint(QPointF(0, 3.9));
        break;
    }
}

QIcon toneMarkIcon(Tone tone) {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintToneMark(painter, pixmap.rect(), tone);
    painter.end();
    return pixmap;
}

} // namespace sokoscope
