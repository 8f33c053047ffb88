#include "formats/maps/reading/row_run.h"

#include "rules/geometry.h"

namespace sokoscope::reading {

namespace {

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
        if (!folded.last().cells.startsWith('1') || !folded.last().cells.endsWith('1'))
            return;
    }
    run = folded;
}

} // namespace

bool continuesRun(const QList<Row>& run, const Row& row, int blankLines) {
    const Row& last = run.last();
    if (row.kind != last.kind)
        return false;
    const bool sameWidth = row.width() == last.width();
    const bool bordered = run.first().isAllWall();
    const bool closed = bordered && run.size() > 1 && last.isAllWall();
    const bool full = run.size() >= (last.width() > maxHeight ? maxHeight : maxWidth);
    if (closed && full && (row.isAllWall() || isRuler(row)))
        return false;
    if (blankLines > 0) {
        // Blank lines part two maps, unless the first is unfinished or has as many after every row.
        if (!sameWidth || full || (run.size() == 1 && row.isAllWall()))
            return false;
        const bool evenlySpaced = run.size() == 1 || run[1].line - run[0].line == blankLines + 1;
        return evenlySpaced || (bordered && !closed);
    }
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
        const auto known = std::count_if(cells.begin(), cells.end(), [](QChar cell) { return cell <= '6'; });
        if (10 * known < 9 * cells.size() || cells.count('0') == cells.size())
            return Likeness::None;
    } else if (!cells.contains('#') && !cells.contains('$') && !cells.contains('B') &&
               !isBorderlessSize(run)) {
        return Likeness::None;
    }
    const bool banner = run.size() == minSide && run[1].doubtful;
    const bool framed = run.first().isAllWall() || run.last().isAllWall();
    return (framed && !banner) || isBorderlessSize(run) ? Likeness::Clear : Likeness::Faint;
}

} // namespace sokoscope::reading
