#include "canvas/rulers.h"

#include "canvas/painter_scope.h"

namespace sokoscope {

void paintRulers(QPainter& painter, const Theme& theme, const QRectF& board, QSize cells,
                 std::optional<Cell> lit) {
    const double pixels = board.width() / cells.width();
    const QPointF corner(std::max(0.0, board.left() - rulerPixels - 2),
                         std::max(0.0, board.top() - rulerPixels));
    const PainterScope scope(painter);
    painter.fillRect(QRectF(corner, QPointF(board.right(), corner.y() + rulerPixels)), theme.backdrop);
    painter.fillRect(QRectF(corner, QPointF(corner.x() + rulerPixels, board.bottom())), theme.backdrop);
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);

    const auto paintNumber = [&](QPointF centre, int number, bool isLit) {
        if (pixels < 16 && number % 2 == 1 && !isLit)
            return;
        const QRectF plate(centre - QPointF(10, 8), QSizeF(20, 16));
        if (isLit) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.accent);
            painter.drawRoundedRect(plate, 4, 4);
        }
        painter.setPen(isLit ? inkOn(theme.accent) : theme.mutedText);
        painter.drawText(plate, Qt::AlignCenter, QString::number(number));
    };
    const QPointF middle = corner + QPointF(rulerPixels, rulerPixels) / 2;
    for (int x = 0; x < cells.width(); ++x)
        if (const double at = board.left() + (x + 0.5) * pixels; at > corner.x() + rulerPixels)
            paintNumber({at, middle.y()}, x, lit && lit->x() == x);
    for (int y = 0; y < cells.height(); ++y)
        if (const double at = board.top() + (y + 0.5) * pixels; at > corner.y() + rulerPixels)
            paintNumber({middle.x(), at}, y, lit && lit->y() == y);
}

} // namespace sokoscope
