#include "io/messages.h"
#include "io/reading/path_forms.h"

#include <QPoint>
#include <QRegularExpression>

namespace sokoscope::reading {

namespace {

/// The first two groups of each match. It stops once there are more than any path may have.
QList<QPoint> pairsMatching(const QRegularExpression& pattern, const QString& text) {
    QList<QPoint> pairs;
    for (auto matches = pattern.globalMatch(text); matches.hasNext() && pairs.size() <= maxPathSteps + 1;) {
        const QRegularExpressionMatch match = matches.next();
        pairs << QPoint(match.capturedView(1).toInt(), match.capturedView(2).toInt());
    }
    return pairs;
}

QList<QPoint> transposed(QList<QPoint> points) {
    for (QPoint& point : points)
        point = point.transposed();
    return points;
}

/// Straight lines from the car through every point. The first point may be the car's own cell.
Expected<std::string> lettersThrough(const QList<QPoint>& points, const Board& start) {
    std::string letters;
    QPoint at(start.car.x(), start.car.y());
    for (qsizetype i = 0; i < points.size(); ++i) {
        const QPoint to = points[i];
        if (to.x() < 0 || to.y() < 0 || to.x() >= start.width || to.y() >= start.height)
            return Failure{PathText::tr("Waypoint %1, at (%2, %3), is off the board.")
                               .arg(i + 1)
                               .arg(to.x())
                               .arg(to.y())};
        const QPoint move = to - at;
        if (move.x() != 0 && move.y() != 0)
            return Failure{PathText::tr("Waypoint %1, at %2, is not in line with the car at %3.")
                               .arg(i + 1)
                               .arg(cellText({to.x(), to.y()}), cellText({at.x(), at.y()}))};
        letters.append(move.manhattanLength(), move.x() > 0   ? 'R'
                                               : move.x() < 0 ? 'L'
                                               : move.y() > 0 ? 'D'
                                                              : 'U');
        if (letters.size() > maxPathSteps)
            return PathText::tooLong();
        at = to;
    }
    return letters;
}

Expected<PathReading> driveThrough(const QList<QPoint>& points, PathForm form, const Board& start,
                                   const ReturnRule& returnRule) {
    if (points.size() > maxPathSteps + 1)
        return PathText::tooLong();
    const Expected<std::string> letters = lettersThrough(points, start);
    if (!letters)
        return letters.failure();
    return PathReading{toSeedStyle(start, *letters, PathStyle::Plain, returnRule), PathStyle::Plain, form};
}

/// Teams write both (x, y) and (row, column). The second is taken only if it gets further.
Expected<PathReading> readWaypoints(const QList<QPoint>& points, const Board& start,
                                    const ReturnRule& returnRule) {
    const auto progress = [&](const Expected<PathReading>& read) {
        if (!read)
            return std::pair(false, -1);
        const Replay played = replay(start, read->path, returnRule);
        return std::pair(!played.fault, played.cost.steps);
    };
    Expected<PathReading> asXy = driveThrough(points, PathForm::Waypoints, start, returnRule);
    Expected<PathReading> asRowColumn =
        driveThrough(transposed(points), PathForm::Waypoints, start, returnRule);
    if (progress(asRowColumn) > progress(asXy)) {
        asRowColumn->notes << PathText::tr(
            "The waypoints were read as (row, column), which fits better than (x, y).");
        return asRowColumn;
    }
    if (asXy)
        asXy->notes << PathText::tr("The waypoints were read as (x, y).");
    return asXy;
}

} // namespace

Expected<PathReading> readCellPath(const QString& text, const Board& start, const ReturnRule& returnRule) {
    static const QRegularExpression frame(R"(<\s*+PATH\s*+,\s*+(-?\d{1,9})\s*+,\s*+(-?\d{1,9})\s*+[,>])",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression frameStart(R"(<\s*+PATH\s*+,)",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bracketed(R"([(\[{]\s*+(-?\d{1,9})\s*+[,\s]\s*+(-?\d{1,9})\s*+[)\]}])");
    static const QRegularExpression bare(R"((-?\d{1,9}+)[\s,;]++(-?\d{1,9}+))");
    static const QRegularExpression number(R"(\d++)");
    static const QRegularExpression anyLetter(R"([A-Za-z])");

    if (const QList<QPoint> frames = pairsMatching(frame, text); !frames.isEmpty()) {
        if (pairsMatching(frameStart, text).size() != frames.size())
            return Failure{PathText::tr("A frame is broken: each must have the form <PATH,row,col>.")};
        return driveThrough(transposed(frames), PathForm::Frames, start, returnRule);
    }
    QList<QPoint> points = pairsMatching(bracketed, text);
    if (points.isEmpty() && !text.contains(anyLetter))
        points = pairsMatching(bare, text);
    if (points.isEmpty())
        return PathReading{};
    if (points.size() <= maxPathSteps / 2) {
        // A number left over would be a waypoint lost in silence. A declaration before the list may have
        // some.
        const qsizetype listStart = std::max<qsizetype>(text.indexOf(bracketed), 0);
        if (pairsMatching(number, text.sliced(listStart)).size() != 2 * points.size())
            return Failure{PathText::tr("The waypoints are broken: each must be two whole numbers.")};
    }
    return readWaypoints(points, start, returnRule);
}

} // namespace sokoscope::reading
