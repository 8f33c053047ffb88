#include "formats/maps/reading/row_run.h"

#include "rules/geometry.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

/// The rows of a competition's map that is so wide, upright or turned, with or without spaces. Else 0.
qsizetype frameHeightFor(qsizetype width) {
    if (width == maxWidth || width == 2 * maxWidth - 1)
        return maxHeight;
    return width == maxHeight || width == 2 * maxHeight - 1 ? maxWidth : 0;
}

bool endsWithFrame(const QList<Row>& run) {
    const qsizetype height = frameHeightFor(run.last().width());
    if (height == 0 || run.size() < height || !run.last().isAllWall())
        return false;
    const Row& top = run[run.size() - height];
    return top.isAllWall() && top.width() == run.last().width();
}

qsizetype readableRows(const QList<Row>& run) {
    return std::count_if(run.begin(), run.end(), [](const Row& row) { return !row.unreadable; });
}

/// A table of small numbers, such as waypoints or gains, is not mostly floor and wall.
bool numbersLookLikeCells(const QString& cells) {
    const auto known = std::count_if(cells.begin(), cells.end(),
                                     [](QChar cell) { return cell == ' ' || (cell >= '0' && cell <= '6'); });
    const qsizetype plain = cells.count('0') + cells.count('1') + cells.count(' ');
    return 10 * known >= 9 * cells.size() && 2 * plain >= cells.size() && cells.count('0') < cells.size();
}

void refoldFlatArray(QList<Row>& run) {
    const QString cells = joinedCells(run);
    const QString wallRow(maxWidth + 1, '1');
    if (cells.size() != cellCount || !cells.startsWith(wallRow) || !cells.endsWith(wallRow) ||
        run.first().width() == maxWidth)
        return;
    QList<Row> folded;
    for (int y = 0; y < maxHeight; ++y) {
        folded << run[y * run.size() / maxHeight];
        folded.last().cells = cells.mid(y * maxWidth, maxWidth);
        folded.last().oddWords.clear();
        if (!folded.last().cells.startsWith('1') || !folded.last().cells.endsWith('1'))
            return;
    }
    for (const Row& row : std::as_const(run))
        folded.first().oddWords << row.oddWords;
    run = folded;
}

} // namespace

bool isBorderlessSize(const QList<Row>& run) {
    const QString& first = run.first().cells;
    const std::pair size{run.size(), first.size() - first.count(' ')};
    return size == std::pair<qsizetype, qsizetype>{maxHeight - 2, maxWidth - 2} ||
           size == std::pair<qsizetype, qsizetype>{maxWidth - 2, maxHeight - 2};
}

bool isRuler(const Row& row) {
    const QStringView core = QStringView(row.cells).trimmed();
    return !core.isEmpty() && QStringView(u"-*._+").contains(core[0]) && core.count(core[0]) == core.size();
}

QString joinedCells(const QList<Row>& run) {
    QString cells;
    for (const Row& row : run)
        cells += row.cells;
    return cells;
}

bool isUnfinished(const QList<Row>& run) {
    constexpr int mostWithChatter = 5 * maxWidth;
    if (run.isEmpty() || run.size() > mostWithChatter || !run.first().isAllWall())
        return false;
    return (run.size() == 1 || !run.last().isMostlyWall()) &&
           readableRows(run) < (frameHeightFor(run.first().width()) == maxHeight ? maxHeight : maxWidth);
}

bool resumesRun(const QList<Row>& run, const Row& row) {
    // After a line of wall alone, another is a banner's edge or a map's top.
    return row.kind == run.first().kind && row.width() == run.first().width() && row.startsWithWall() &&
           row.wrapped == run.first().wrapped && !(run.size() == 1 && (row.isAllWall() || row.doubtful));
}

bool dropChatter(QList<Row>& run) {
    const Row top = run.first();
    const qsizetype readable = readableRows(run);
    if (readable < run.size() && readable == frameHeightFor(top.width())) {
        run.removeIf([](const Row& row) { return row.unreadable; });
        return true;
    }
    // A line as long as the rows is one, and each of its symbols can be named.
    for (Row& row : run)
        if (row.unreadable && !top.wrapped && row.oddWords.first().size() == top.width())
            row = {row.oddWords.first(), row.kind, true, true, row.line};
    return false;
}

qsizetype rowsBeforeFrame(const QList<Row>& run) {
    return endsWithFrame(run) ? run.size() - frameHeightFor(run.last().width()) : 0;
}

bool continuesRun(const QList<Row>& run, const Row& row, int blankLines) {
    const Row& last = run.last();
    if (row.kind != last.kind || (row.startsMap && (row.isAllWall() || !isUnfinished(run))))
        return false;
    const bool sameWidth = row.width() == last.width();
    const bool bordered = run.first().isAllWall();
    const bool closed = bordered && run.size() > 1 && last.isAllWall();
    const bool full = run.size() >= (last.width() > maxHeight ? maxHeight : maxWidth);
    if (((closed && full) || endsWithFrame(run)) &&
        (row.isAllWall() || isRuler(row) || !sameWidth || !row.startsWithWall()))
        return false;
    // A path such as `DDD` or `5 1 0` may stand right below a small map.
    if (closed && 2 * row.width() <= last.width() && !row.startsWithWall())
        return false;
    if (blankLines > 0) {
        // Blank lines part two maps, unless the first is unfinished or has as many after every row.
        if (!sameWidth || full || (run.size() == 1 && row.isAllWall()))
            return false;
        const bool evenlySpaced = run.size() == 1 || run[1].line - run[0].line == blankLines + 1;
        return evenlySpaced || (bordered && !closed);
    }
    // Between the side walls of an unfinished map, even a notation that we do not know is a row, with a
    // fault.
    if (row.doubtful && !row.wrapped && row.startsWithWall() && row.cells.endsWith('#') &&
        !QStringView(row.cells).trimmed().contains(' ') && row.width() > run.first().width() &&
        isUnfinished(run))
        return true;
    if (row.doubtful || (last.doubtful && run.size() == 1))
        return sameWidth ||
               (run.size() > 1 && bordered && !closed && std::abs(row.width() - last.width()) <= 2);
    return true;
}

void tidyRun(QList<Row>& run) {
    if (run.size() > minSide && !isBorderlessSize(run)) {
        if (isRuler(run.first()) && run[1].isAllWall())
            run.removeFirst();
        if (isRuler(run.last()) && run[run.size() - 2].isAllWall())
            run.removeLast();
    }
    refoldFlatArray(run);
}

Likeness likenessOf(const QList<Row>& run) {
    if (run.size() < minSide)
        return Likeness::None;
    const QString cells = joinedCells(run);
    if (run.first().kind == Row::Kind::Numbers) {
        if (!numbersLookLikeCells(cells))
            return Likeness::None;
    } else if (!cells.contains('#') && !cells.contains('$') && !cells.contains('B') &&
               !isBorderlessSize(run)) {
        return Likeness::None;
    }
    const bool banner = run.size() == minSide && run[1].doubtful;
    const auto walled =
        std::count_if(run.begin(), run.end(), [](const Row& row) { return row.startsWithWall(); });
    const bool framed = (run.first().isAllWall() || run.last().isAllWall()) && 2 * walled > run.size();
    if ((framed && !banner) || isBorderlessSize(run))
        return Likeness::Clear;
    // Three or four numbers to a line are waypoints or poses, unless there is a map's share of floor.
    const bool waypoints = run.first().kind == Row::Kind::Numbers && run.first().width() <= 4 &&
                           3 * cells.count('0') < cells.size();
    return waypoints ? Likeness::None : Likeness::Faint;
}

} // namespace sokoscope::reading
