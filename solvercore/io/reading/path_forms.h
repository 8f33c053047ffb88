#pragma once

#include "io/input_limits.h"
#include "io/path_reader.h"

#include <QCoreApplication>
#include <QPoint>

namespace sokoscope::reading {

struct PathText {
    Q_DECLARE_TR_FUNCTIONS(PathText)

public:
    static Failure tooLong() {
        return {tr("The path is longer than the limit of %1 steps.").arg(maxPathSteps)};
    }
};

/// One letter for each step, in the case that it was typed in.
Expected<std::string> readLetters(QStringView text, QStringList& notes);

struct PointList {
    QList<QPoint> points;
    PathForm form = PathForm::Waypoints;
    bool orderKnown = false; ///< If not, they may be (row, column).
};

/// Frames, a table or a list of waypoints. It has no points if the text is none of those.
Expected<PointList> findPoints(const QString& text);

QList<QPoint> transposed(QList<QPoint> points);

/// The drive through the points, of which there must be some.
Expected<PathReading> readCellPath(const PointList& list, const Board& start, const ReturnRule& returnRule);

} // namespace sokoscope::reading
