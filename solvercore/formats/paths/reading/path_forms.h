#pragma once

#include "formats/input_limits.h"
#include "formats/paths/path_reader.h"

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

/// Whether a path solves the map, then how far it gets.
inline std::pair<bool, int> progressOf(const Expected<PathReading>& read, const Board& start,
                                       const ReturnRule& returnRule) {
    if (!read)
        return {false, -1};
    const Replay played = replay(start, read->path, returnRule);
    return {!played.fault, played.cost.steps};
}

/// Leaves out a caption such as `path:` or `char path[] =`.
QStringView afterCaption(QStringView text, QStringList& notes);

/// Plainly `R3U2` rather than `3R2U`: its first letter has a count after it, and some count has no letter
/// after it.
bool countsFollowLetters(QStringView text);

/// One letter for each step, in the case that it was typed in.
Expected<std::string> readLetters(QStringView text, bool countsFollow);

struct PointList {
    QList<QPoint> points;
    PathForm form = PathForm::Waypoints;
    bool orderKnown = false; ///< If not, they may be (row, column).
};

/// Frames, a table or a list of waypoints. It has no points if the text is none of those.
Expected<PointList> findPoints(const QString& text);

QList<QPoint> transposed(QList<QPoint> points);

/// The path through the points, of which there must be some.
Expected<PathReading> readCellPath(const PointList& list, const Board& start, const ReturnRule& returnRule);

} // namespace sokoscope::reading
