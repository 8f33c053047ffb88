#include "canvas/chapter_shape.h"

#include "canvas/overlay_drawing.h"
#include "canvas/painter_scope.h"

namespace sokoscope {

namespace {

/// A longer line is a tangle, and too slow to draw for every frame.
constexpr int mostStepsDrawn = 200;

} // namespace

ChapterShape::ChapterShape(const Frames& frames, const Chapter& chapter)
    : m_chapter(chapter), m_line(frames, chapter.from, chapter.to),
      m_track(centresOf(trackOf(frames, chapter))) {
    if (m_track.size() > mostStepsDrawn)
        m_track.remove(0, m_track.size() - mostStepsDrawn);
}

void ChapterShape::paintGround(QPainter& painter, const Theme& theme, const QColor& colour) const {
    if (!m_track.isEmpty()) {
        const PainterScope scope(painter);
        const QColor thing = m_chapter.box ? theme.box : theme.blast;
        painter.setPen(roundPen(withAlpha(thing, 0.38), 0.62 * cellSize));
        painter.drawPolyline(m_track);
        painter.setPen(roundPen(thing, 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cellRect(m_chapter.end).adjusted(2, 2, -2, -2), 9, 9);
    }
    m_line.paintWhole(painter, theme, 0.68, colour);
}

void ChapterShape::paintSmall(QPainter& painter, const Theme& theme) const {
    paintGround(painter, theme);
    PathShape thick = m_line;
    thick.setWidth(0.24 * cellSize);
    thick.paint(painter, theme, m_chapter.from, m_chapter.from + mostStepsDrawn);
}

void ChapterShape::paintAhead(QPainter& painter, const Theme& theme, double position,
                              const QColor& colour) const {
    const double from =
        position < m_chapter.to ? position : std::max(m_chapter.from, m_chapter.to - mostStepsDrawn);
    m_line.paint(painter, theme, from, from + mostStepsDrawn, colour);
}

} // namespace sokoscope
