#pragma once

#include <QPainter>

namespace sokoscope {

/// Restores the painter at the end of a block.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter) { painter.save(); }

    ~PainterScope() { m_painter.restore(); }

    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

inline QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace sokoscope
