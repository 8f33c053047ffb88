#pragma once

#include "analysis/frames.h"
#include "canvas/theme.h"

#include <QPointF>

class QPainter;

namespace sokoscope {

/// A path laid out in board units, so that its passes along one row or column run side by side.
/// Without a colour, each part takes that of its phase.
class PathShape {
public:
    explicit PathShape(const Frames& frames) : PathShape(frames, 0, frames.lastStep()) {}

    /// Only the part between two frames. Positions still count from the path's start.
    PathShape(const Frames& frames, int first, int last);

    void setWidth(double width) { m_width = width; }

    /// Where the line is after that many steps.
    QPointF pointAt(double position) const;

    /// The line between two positions, with arrowheads.
    void paint(QPainter& painter, const Theme& theme, double from, double to,
               const QColor& colour = {}) const;

    /// All of it, paled by a share of the floor's colour.
    void paintWhole(QPainter& painter, const Theme& theme, double paleness, const QColor& colour = {}) const;

private:
    int lastStep() const { return m_first + static_cast<int>(m_points.size()) - 1; }

    void layOutStraight(const Leg& leg);
    void paintLeg(QPainter& painter, double from, double to, const QColor& colour) const;

    int m_first;                   ///< The frame that the vectors begin with.
    std::vector<QPointF> m_points; ///< One for each frame.
    std::vector<QPointF> m_starts; ///< Where each step begins; after a reversal, beside the point before.
    std::vector<bool> m_hasArrow;  ///< For each step.
    std::array<int, 4> m_legBounds{};
    double m_width = 0;
};

} // namespace sokoscope
