#include "formats/maps/reading/cell_rows.h"

#include "rules/board.h"

#include <QMap>

#include <algorithm>

namespace sokoscope::reading {

namespace {

/// Far more than any board has, so a row that is cut here is still reported as too wide.
constexpr int mostColumnsKept = 1000;

bool hasSpacesBetweenCells(const QString& row) {
    const QString core = row.trimmed();
    for (qsizetype i = 1; i < core.size(); i += 2)
        if (core[i] != ' ')
            return false;
    return true;
}

void keepSpacesAsFloor(QStringList& rows) {
    const bool separated = std::all_of(rows.cbegin(), rows.cend(), hasSpacesBetweenCells);
    qsizetype indent = mostColumnsKept;
    for (const QString& row : std::as_const(rows))
        indent = std::min(indent, row.indexOf(row.trimmed()));
    for (QString& row : rows) {
        QString cells;
        for (qsizetype i = indent; i < row.size(); i += separated ? 2 : 1)
            cells += row[i].isSpace() ? ' ' : row[i];
        row = cells;
    }
}

/// Empty fields at the ends of a table's row are its margin, except where the row is short without them.
void restoreEmptyEnds(QStringList& rows, const QList<Row>& run, QChar empty) {
    const qsizetype width = usualWidth(rows);
    const int margin = std::min_element(run.begin(), run.end(), [](const Row& a, const Row& b) {
                           return a.emptyBefore < b.emptyBefore;
                       })->emptyBefore;
    for (qsizetype y = 0; y < rows.size(); ++y) {
        const auto upTo = [&](qsizetype fields) {
            return QString(std::max<qsizetype>(std::min(fields, width - rows[y].size()), 0), empty);
        };
        rows[y].prepend(upTo(run[y].emptyBefore - margin));
        // A separator after every row's last cell is no field.
        rows[y].append(upTo(run[y].emptyAfter - run[y == 0 ? 1 : 0].emptyAfter));
    }
}

} // namespace

qsizetype countOf(const QStringList& rows, QStringView symbols) {
    qsizetype count = 0;
    for (const QString& row : rows)
        for (const QChar symbol : symbols)
            count += row.count(symbol);
    return count;
}

qsizetype usualWidth(const QStringList& rows) {
    QMap<qsizetype, int> counts;
    qsizetype usual = rows.first().size();
    for (const QString& row : rows)
        ++counts[row.size()];
    for (auto width = counts.cbegin(); width != counts.cend(); ++width)
        if (width.value() > counts.value(usual))
            usual = width.key();
    return usual;
}

QStringList cellRows(const QList<Row>& run) {
    QStringList rows;
    for (const Row& row : run)
        rows << row.cells.left(mostColumnsKept);
    const bool spacesAreFloor = countOf(rows, u"-_0BT") == 0 && countOf(rows, u".") <= 2 * maxBoxes;
    if (spacesAreFloor) {
        keepSpacesAsFloor(rows);
    } else {
        const bool separated = rows.first().trimmed().contains(' ') && rows.last().trimmed().contains(' ');
        for (QString& row : rows)
            row = separated ? row.remove(' ') : row.trimmed();
    }
    restoreEmptyEnds(rows, run, spacesAreFloor ? QChar(' ') : emptyCell);
    if (run.first().kind == Row::Kind::Numbers)
        for (QString& row : rows)
            row.replace(' ', spacesAreFloor ? QChar('0') : emptyCell);
    return rows;
}

} // namespace sokoscope::reading
