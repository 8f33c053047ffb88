#pragma once

#include "formats/paths/reading/path_forms.h"

#include <QPoint>
#include <QRegularExpression>

namespace sokoscope::reading {

// For the shapes of path that are lists of cells.

inline constexpr int mostPoints = maxPathSteps + 1;

struct PointList {
    QList<QPoint> points;
    PathForm form = PathForm::Waypoints;
    bool orderKnown = false; ///< If not, they may be (row, column).
};

/// The first two groups of each match. It stops once there are more than `most`.
QList<QPoint> pairsMatching(const QRegularExpression& pattern, const QString& text, int most = mostPoints);

QList<QPoint> transposed(QList<QPoint> points);

/// The path through the points. Empty if there are none.
ShapeReading readCellPath(const PointList& list, const PathInput& input);

} // namespace sokoscope::reading
