// A map of the competition's size, and its plan in the pieces from which tests make a team's output.

#pragma once

#include <QList>
#include <QPoint>
#include <QStringList>

namespace sokoscope::test {

inline constexpr const char* depotMap = "################/"
                                        "#--------------#/"
                                        "#----#---------#/"
                                        "#----#--$--.---#/"
                                        "#--------------#/"
                                        "#--------##----#/"
                                        "#@-------##--$-#/"
                                        "#--------------#/"
                                        "#------------.-#/"
                                        "#--------------#/"
                                        "#--------------#/"
                                        "################";

inline constexpr const char* depotPlan = "UURRRRRRUrrrRRRDDdd";

inline const QList<QPoint> depotWaypoints{{1, 6}, {1, 4}, {7, 4}, {7, 3}, {10, 3}, {13, 3}, {13, 5}, {13, 7}};

/// A line for each point, with {x}, {y} and its index {i} filled in.
inline QString linesOf(const QString& form, const QList<QPoint>& points = depotWaypoints,
                       const QString& separator = "\n") {
    QStringList lines;
    for (const QPoint point : points)
        lines << QString(form)
                     .replace("{i}", QString::number(lines.size()))
                     .replace("{x}", QString::number(point.x()))
                     .replace("{y}", QString::number(point.y()));
    return lines.join(separator) + '\n';
}

/// Its rows, as a camera would log them.
inline QString depotFrame() {
    return "FRAME_BEGIN\n" + QString(depotMap).replace('/', '\n') + "\nFRAME_END\n";
}

/// A frame that lacks the wall at (5, 3), and a run that works only there.
inline QString depotFrameWithoutWall() {
    return depotFrame().replace("#----#--$", "#-------$");
}

inline const QList<QPoint> waypointsThroughWall{{1, 6}, {1, 3}, {13, 3}, {13, 7}};

} // namespace sokoscope::test
