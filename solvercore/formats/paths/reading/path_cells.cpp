#include "formats/paths/reading/path_points.h"
#include "text/messages.h"

#include <QRect>

namespace sokoscope::reading {

namespace {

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

Expected<PathReading> pathThrough(const QList<QPoint>& points, PathForm form, const Board& start,
                                  const ReturnRule& returnRule) {
    const Expected<std::string> letters = lettersThrough(points, start);
    if (!letters)
        return letters.failure();
    return PathReading{toLowerPushStyle(start, *letters, PathStyle::Plain, returnRule), PathStyle::Plain,
                       form};
}

/// Of points that do not solve the map: the mix-up under which they would, if there is one.
QString likelyMixUp(const QList<QPoint>& points, const Board& start, const ReturnRule& returnRule) {
    const auto solves = [](const QList<QPoint>& through, const Board& from, const ReturnRule& rule) {
        return progressOf(pathThrough(through, PathForm::Frames, from, rule), from, rule).first;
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
    Expected<PathReading> read = pathThrough(points, form, start, returnRule);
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
        return progressOf(pathThrough(through, PathForm::Waypoints, start, returnRule), start, returnRule);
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

} // namespace

ShapeReading readCellPath(const PointList& list, const PathInput& input) {
    if (list.points.isEmpty())
        return std::nullopt;
    if (list.points.size() > mostPoints)
        return PathText::tooLong();
    return list.orderKnown ? readPoints(list.points, list.form, input.start, input.returnRule)
                           : readWaypoints(list.points, input.start, input.returnRule);
}

} // namespace sokoscope::reading
