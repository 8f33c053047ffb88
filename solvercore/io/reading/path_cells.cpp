#include "io/messages.h"
#include "io/reading/path_forms.h"

#include <QRect>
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

/// Whether the path solves the map, then how far it gets.
std::pair<bool, int> progressOf(const Expected<PathReading>& read, const Board& start,
                                const ReturnRule& returnRule) {
    if (!read)
        return {false, -1};
    const Replay played = replay(start, read->path, returnRule);
    return {!played.fault, played.cost.steps};
}

/// Of points that do not solve the map: the mix-up under which they would, if there is one.
QString likelyMixUp(const QList<QPoint>& points, const Board& start, const ReturnRule& returnRule) {
    const auto solves = [](const QList<QPoint>& through, const Board& from, const ReturnRule& rule) {
        return progressOf(driveThrough(through, PathForm::Frames, from, rule), from, rule).first;
    };
    if (solves(transposed(points), start, returnRule))
        return PathText::tr(
            "Likely cause: rows and columns are swapped. The other way round, it solves the map.");
    const QPoint first = points.first();
    if (!QRect(0, 0, start.width, start.height).contains(first) ||
        !start.freeCells().has({first.x(), first.y()}))
        return {};
    Board moved = start;
    moved.car = {first.x(), first.y()};
    if (!solves(points, moved, {returnRule.home == start.car ? moved.car : returnRule.home, returnRule.open}))
        return {};
    return PathText::tr("Likely cause: it solves the map from %1, but the car starts at %2.")
        .arg(cellText(moved.car), cellText(start.car));
}

Expected<PathReading> readPoints(const QList<QPoint>& points, PathForm form, const Board& start,
                                 const ReturnRule& returnRule) {
    Expected<PathReading> read = driveThrough(points, form, start, returnRule);
    const QString mixUp =
        progressOf(read, start, returnRule).first ? QString() : likelyMixUp(points, start, returnRule);
    if (mixUp.isEmpty())
        return read;
    if (!read)
        return Failure{read.error() + ' ' + mixUp};
    read->notes << mixUp;
    return read;
}

/// Teams write both (x, y) and (row, column). The second is taken only if it gets further.
Expected<PathReading> readWaypoints(const QList<QPoint>& points, const Board& start,
                                    const ReturnRule& returnRule) {
    const auto progress = [&](const QList<QPoint>& through) {
        return progressOf(driveThrough(through, PathForm::Waypoints, start, returnRule), start, returnRule);
    };
    const bool rowFirst = progress(transposed(points)) > progress(points);
    Expected<PathReading> read =
        readPoints(rowFirst ? transposed(points) : points, PathForm::Waypoints, start, returnRule);
    if (read)
        read->notes.prepend(
            rowFirst
                ? PathText::tr("The waypoints were read as (row, column), which fits better than (x, y).")
                : PathText::tr("The waypoints were read as (x, y)."));
    return read;
}

Failure brokenWaypoints() {
    return {PathText::tr("The waypoints are broken: each must be two whole numbers.")};
}

/// The first two columns of a table whose header names them.
Expected<PathReading> readWaypointTable(QStringView rows, bool rowFirst, const Board& start,
                                        const ReturnRule& returnRule) {
    static const QRegularExpression twoColumns(
        R"(^\s*+"?(-?\d{1,9})["]?\s*?[,;\t] *+"?(-?\d{1,9})["]? *+(?:[,;\t]|$))");
    QList<QPoint> points;
    for (const QStringView line : rows.tokenize(u'\n')) {
        if (line.trimmed().isEmpty() || points.size() > maxPathSteps + 1)
            continue;
        const QList<QPoint> point = pairsMatching(twoColumns, line.trimmed().toString());
        if (point.isEmpty())
            return brokenWaypoints();
        points << point;
    }
    if (points.isEmpty())
        return brokenWaypoints();
    return readPoints(rowFirst ? transposed(points) : points, PathForm::Waypoints, start, returnRule);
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
    static const QRegularExpression tableHeader(
        R"(^\x{FEFF}?"?(?:x"?\s*?[,;\t] *+"?y|(row)["]?\s*?[,;\t] *+"?col)\N*+\n)",
        QRegularExpression::CaseInsensitiveOption);

    if (const QRegularExpressionMatch header = tableHeader.match(text); header.hasMatch())
        return readWaypointTable(QStringView(text).sliced(header.capturedEnd()), header.hasCaptured(1), start,
                                 returnRule);
    if (const QList<QPoint> frames = pairsMatching(frame, text); !frames.isEmpty()) {
        if (pairsMatching(frameStart, text).size() != frames.size())
            return Failure{PathText::tr("A frame is broken: each must have the form <PATH,row,col>.")};
        return readPoints(transposed(frames), PathForm::Frames, start, returnRule);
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
            return brokenWaypoints();
    }
    return readWaypoints(points, start, returnRule);
}

} // namespace sokoscope::reading
