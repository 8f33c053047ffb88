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
    explicit PathShape(const Frames& frames);

    /// Where the line is after that many steps.
    QPointF pointAt(double position) const;

    /// The line between two positions, with arrowheads.
    void paint(QPainter& painter, const Theme& theme, double from, double to,
               const QColor& colour = {}) const;

    /// All of it, faintly.
    void paintWhole(QPainter& painter, const Theme& theme, const QColor& colour = {}) const;

    /// The last few dozen steps before the position, in full strength.
    void paintTrail(QPainter& painter, const Theme& theme, double position, const QColor& colour = {}) const;

private:
    int lastStep() const { return static_cast<int>(m_points.size()) - 1; }

    void paintLeg(QPainter& painter, double from, double to, const QColor& colour) const;

    std::vector<QPointF> m_points; ///< One for each frame.
    std::vector<QPointF> m_starts; ///< Where each step begins; after a reversal, beside the point before.
    std::vector<bool> m_hasArrow;  ///< For each step.
    std::array<int, 4> m_legBounds{};
    double m_width = 0;
};

} // namespace sokoscope
