#include "formats/maps/reading/sheet.h"

#include <QCoreApplication>
#include <QMap>

namespace sokoscope::reading {

namespace {

struct SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)
};

/// Far more than any board has, so a row that is cut here is still reported as too wide.
constexpr int mostColumnsKept = 1000;
constexpr int mostRowFaults = 5;

qsizetype countOf(const QStringList& rows, QStringView symbols) {
    qsizetype count = 0;
    for (const QString& row : rows)
        for (const QChar symbol : symbols)
            count += row.count(symbol);
    return count;
}

bool hasSpacesBetweenCells(const QString& row) {
    const QString core = row.trimmed();
    for (qsizetype i = 1; i < core.size(); i += 2)
        if (core[i] != ' ')
            return false;
    return true;
}

/// Takes out the spaces that indent or separate, and leaves those that are floor.
QStringList cellRows(const FoundMap& found) {
    QStringList rows;
    for (const Row& row : found.rows)
        rows << row.cells.left(mostColumnsKept);
    const bool spacesAreFloor = countOf(rows, u"-_0BT") == 0 && countOf(rows, u".") <= 2 * maxBoxes;
    if (!spacesAreFloor) {
        const bool separated = rows.first().trimmed().contains(' ') && rows.last().trimmed().contains(' ');
        for (QString& row : rows)
            row = separated ? row.remove(' ') : row.trimmed();
        return rows;
    }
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
    return rows;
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

/// Classic maps have ragged outlines. Walls up the outside, unless it leaks in as far as an object.
bool wallUpOutside(QStringList& rows) {
    qsizetype width = 0;
    for (const QString& row : std::as_const(rows))
        width = std::max(width, row.size());
    QStringList filled;
    for (const QString& row : std::as_const(rows))
        filled << ' ' + row.leftJustified(width + 1);
    filled.prepend(QString(width + 2, ' '));
    filled.append(filled.first());
    for (QList<std::pair<qsizetype, qsizetype>> open{{0, 0}}; !open.isEmpty();) {
        const auto [x, y] = open.takeLast();
        if (x < 0 || y < 0 || x > width + 1 || y >= filled.size() || filled.at(y).at(x) == '#')
            continue;
        if (filled.at(y).at(x) != ' ')
            return false;
        filled[y][x] = '#';
        open.append({{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
    const QStringList before = rows;
    for (qsizetype y = 0; y < rows.size(); ++y)
        rows[y] = filled[y + 1].mid(1, width);
    return rows != before;
}

bool hasCompetitionSize(const QStringList& rows) {
    return rows.size() * usualWidth(rows) == cellCount &&
           (rows.size() == maxHeight || rows.size() == maxWidth);
}

Dialect likelyDialect(const FoundMap& found, const QStringList& rows, bool ragged) {
    if (found.rows.first().kind == Row::Kind::Numbers)
        return Dialect::Numbers;
    if (countOf(rows, u"BT") > countOf(rows, u"$@") ||
        (countOf(rows, u"$@+-_ ") == 0 && countOf(rows, u".") > 0))
        return Dialect::Letters;
    const bool spaced = countOf(rows, u" ") > 0 && countOf(rows, u"-C") == 0;
    return ragged || (spaced && countOf(rows, u"*") > 0 && !hasCompetitionSize(rows)) ? Dialect::Xsb
                                                                                      : Dialect::Standard;
}

void noteAlternatives(const QStringList& rows, MapReading& reading) {
    if (reading.dialect == Dialect::Numbers && countOf(rows, u"23") > 0) {
        reading.alternatives << Dialect::NumbersSwapped;
        reading.notes << SheetText::tr("2 was read as an exit and 3 as a box. If it is the other way round, "
                                       "choose the dialect numbers-swapped.");
    } else if (reading.dialect == Dialect::Xsb && countOf(rows, u"*") > 0) {
        reading.alternatives << Dialect::Standard;
    } else if (reading.dialect == Dialect::Standard && countOf(rows, u"*") > 0 && countOf(rows, u" ") > 0) {
        reading.alternatives << Dialect::Xsb;
        reading.notes << SheetText::tr("* was read as a bomb. If this is classic Sokoban text, where * is a "
                                       "box on its goal, choose the dialect xsb.");
    }
}

} // namespace

Sheet sheetOf(const FoundMap& found, std::optional<Dialect> dialect, MapReading& reading) {
    QStringList rows = cellRows(found);
    const auto oddRows =
        std::count_if(rows.cbegin(), rows.cend(),
                      [usual = usualWidth(rows)](const QString& row) { return row.size() != usual; });
    // One odd row in a map of the competition's size is a mistake, not an outline.
    const bool ragged = countOf(rows, u" ") > 0 && countOf(rows, u"-") == 0 &&
                        !(oddRows == 1 && hasCompetitionSize(rows)) && wallUpOutside(rows);
    if (ragged)
        reading.notes << SheetText::tr("The space outside the outline was filled with wall.");
    reading.dialect = dialect.value_or(likelyDialect(found, rows, ragged));
    if (!dialect)
        noteAlternatives(rows, reading);

    const qsizetype width = usualWidth(rows);
    Sheet sheet;
    for (qsizetype y = 0; y < rows.size(); ++y) {
        const QString& row = rows.at(y);
        const int line = found.rows[y].line;
        if (row.size() != width && reading.faults.size() < mostRowFaults)
            reading.faults << ReadFault{"row_length",
                                        SheetText::tr("Row %1 has %2 cells, but the other rows have %3.")
                                            .arg(y)
                                            .arg(row.size())
                                            .arg(width),
                                        line};
        QList<Sheet::Square> squares(std::max<qsizetype>(width, minSide), {Tile::Wall, line});
        // A row of the wrong length keeps its last cell last, which spares a false hole in the border.
        for (qsizetype x = 0; x < std::min(width, row.size()); ++x) {
            const QChar symbol = x == width - 1 ? row.back() : row[x];
            const std::optional<Tile> tile = tileIn(reading.dialect, symbol);
            squares[x] = {tile.value_or(Tile::Floor), line, tile ? QChar() : symbol,
                          reading.dialect == Dialect::Xsb && symbol == '*'};
            reading.mayOverwrite &= !tile || symbolOf(*tile) == symbol;
        }
        reading.mayOverwrite &=
            !found.rows[y].wrapped && found.rows[y].width() == row.size() && row.size() <= width;
        sheet.rows << squares;
    }
    return sheet;
}

} // namespace sokoscope::reading
