#include "canvas/marks.h"
#include "canvas/painter_scope.h"
#include "canvas/theme.h"
#include "features/pictures/picture_overlays.h"
#include "features/pictures/picture_view.h"

#include <QPainter>

namespace sokoscope {

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), Theme::current().backdrop);
    paintImage(painter);
    paintCells(painter);
    paintHandles(painter);
}

void PictureView::paintImage(QPainter& painter) const {
    // Qt shrinks by less than half well, and by more badly.
    const pictures::Picture& picture = *m_picture.picture();
    const double scale = pixelsToView().m11() * devicePixelRatioF();
    int level = 0;
    while (level + 1 < picture.levelCount() && scale * (2 << level) < 1)
        ++level;
    const PainterScope scope(painter);
    painter.setTransform(QTransform::fromScale(1 << level, 1 << level) * pixelsToView());
    painter.drawImage(0, 0, picture.level(level));
}

void PictureView::paintCells(QPainter& painter) const {
    const QTransform toView = cellsToView();
    painter.setPen(QPen(withAlpha(Qt::white, 0.55), 1));
    for (int x = 1; x < maxWidth; ++x)
        painter.drawLine(toView.map(QLineF(x, 0, x, maxHeight)));
    for (int y = 1; y < maxHeight; ++y)
        painter.drawLine(toView.map(QLineF(0, y, maxWidth, y)));

    // A dark line under the light one keeps it visible on any picture.
    const auto outline = [&](const QRectF& cells, const QColor& colour) {
        for (const QPen& pen : {roundPen(withAlpha(Qt::black, 0.6), 4), roundPen(colour, 2)}) {
            painter.setPen(pen);
            painter.drawPolygon(toView.map(QPolygonF(cells)));
        }
    };
    const auto squareOf = [](Cell cell) { return QRectF(cell.x(), cell.y(), 1, 1); };
    outline(QRectF(0, 0, maxWidth, maxHeight), Qt::white);
    // Many marks mean that the grid is off, and they would hide the corners that it must be dragged to.
    constexpr int mostMarks = 35;
    if (const Bitboard doubtful = m_picture.doubtful(); doubtful.count() <= mostMarks)
        for (const Cell cell : doubtful)
            outline(squareOf(cell), doubtColour);
    const ViewState& view = m_session.view();
    if (view.hoveredCell())
        outline(squareOf(*view.hoveredCell()), Qt::white);
    else if (view.selection().kind != Selection::Kind::None && !m_drag)
        outline(squareOf(view.selection().cell), Qt::white);
}

void PictureView::paintHandles(QPainter& painter) const {
    constexpr double radius = 9;
    const Theme& theme = Theme::current();
    for (int corner = 0; corner < 4; ++corner) {
        const bool chosen = corner == m_corner && hasFocus();
        const QPointF centre = pointOfCorner(corner);
        const QColor fill = chosen ? QColor(Qt::white) : theme.accent;
        // The handle that is held is a ring, so that the corner shows through it.
        const bool held = chosen && m_drag;
        painter.setPen(QPen(chosen && !held ? theme.accent : QColor(Qt::white), 2));
        painter.setBrush(held ? QBrush() : fill);
        painter.drawEllipse(centre, radius, radius);
        if (!held)
            paintText(painter, centre, QString::number(corner + 1), 12, inkOn(fill));
    }
}

} // namespace sokoscope
