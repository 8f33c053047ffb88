#pragma once

#include "analysis/story/chapters.h"
#include "canvas/path_shape.h"

#include <QPolygonF>

namespace sokoscope {

/// One chapter on a board: the car's line, and under it a band along the way of the box or the bomb.
/// Without a colour, the line takes that of its phase.
class ChapterShape {
public:
    ChapterShape(const Frames& frames, const Chapter& chapter);

    /// The band, and all of the line faintly.
    void paintGround(QPainter& painter, const Theme& theme, const QColor& colour = {}) const;

    /// What is still to drive from that position, in full strength. At the chapter's end, all of it.
    void paintAhead(QPainter& painter, const Theme& theme, double position, const QColor& colour = {}) const;

    /// All of it, in a line that still shows on a small board.
    void paintSmall(QPainter& painter, const Theme& theme) const;

private:
    Chapter m_chapter;
    PathShape m_line;
    QPolygonF m_track;
};

} // namespace sokoscope
