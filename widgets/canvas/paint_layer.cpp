#include "canvas/paint_layer.h"

#include "canvas/board_geometry.h"
#include "canvas/painter_scope.h"

#include <QWidget>

namespace sokoscope {

void PaintLayer::invalidate() {
    m_stale = true;
    update();
}

void PaintLayer::paintAfresh(QPainter& painter) const {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    m_paint(painter, Theme::current());
}

QRectF PaintLayer::boundingRect() const {
    return boardRect({maxWidth, maxHeight}).adjusted(-cellSize, -cellSize, cellSize, cellSize);
}

void PaintLayer::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget) {
    if (m_keep == Keep::No || !widget) {
        paintAfresh(*painter);
        return;
    }
    // Qt's item cache would do, but its shared limit is less than one board on a large screen.
    const double ratio = widget->devicePixelRatioF();
    const QSize size = widget->size() * ratio;
    if (m_stale || m_picture.size() != size || m_pictureTransform != painter->worldTransform() ||
        m_pictureTheme != Theme::current().id) {
        if (m_picture.size() != size)
            m_picture = QPixmap(size);
        m_picture.setDevicePixelRatio(ratio);
        m_picture.fill(Qt::transparent);
        m_pictureTransform = painter->worldTransform();
        m_pictureTheme = Theme::current().id;
        m_stale = false;
        QPainter picturePainter(&m_picture);
        picturePainter.setTransform(m_pictureTransform);
        paintAfresh(picturePainter);
    }
    const PainterScope scope(*painter);
    painter->resetTransform();
    painter->drawPixmap(0, 0, m_picture);
}

} // namespace sokoscope
