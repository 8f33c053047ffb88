#include "formats/maps/reading/sheet.h"

#include "formats/maps/reading/cell_rows.h"
#include "formats/maps/reading/letter_pairs.h"
#include "text/messages.h"

#include <QCoreApplication>

#include <algorithm>

namespace sokoscope::reading {

namespace {

struct SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)
};

constexpr int mostRowFaults = 5;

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

Dialect likelyDialect(const FoundMap& found, const QStringList& rows, bool ragged, const QString& pairs) {
    if (found.rows.first().kind == Row::Kind::Numbers)
        return Dialect::Numbers;
    if ((pairs.isEmpty() && countOf(rows, u"BT") > countOf(rows, u"$@")) ||
        (countOf(rows, pairs.isEmpty() ? u"$@+-_ " : u"$-_ ") == 0 && countOf(rows, u".") > 0))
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

/// Makes the squares of one row after another.
class SquareMaker {
public:
    SquareMaker(const FoundMap& found, qsizetype width, QString pairs, MapReading& reading)
        : m_width(width), m_pairs(std::move(pairs)), m_reading(reading) {
        for (const Row& row : found.rows)
            if (!row.unreadable)
                m_oddWords << row.oddWords;
    }

    QList<Sheet::Square> squaresOf(const QString& cells, const Row& row, qsizetype y) {
        QList<Sheet::Square> squares(std::max<qsizetype>(m_width, minSide), {Tile::Wall, row.line});
        qsizetype filled = 0;
        for (qsizetype x = 0; x < cells.size(); ++x) {
            Sheet::Square square = squareOf(cells[x], row.line);
            if (cells[x] != ' ' && row.labels.contains(filled++))
                square.label = row.labels[filled - 1];
            // A row that is too long keeps its last cell last, which spares a false hole in the border.
            squares[std::min(x, std::max<qsizetype>(m_width - 1, 0))] = square;
        }
        m_reading.mayOverwrite &= !row.wrapped && row.width() == cells.size() && cells.size() <= m_width;
        if (const std::optional<ReadFault> fault = faultOf(cells, row, y);
            fault && m_reading.faults.size() < mostRowFaults) {
            for (Sheet::Square& square : squares)
                square.rowFault = int(m_reading.faults.size());
            m_reading.faults << *fault;
        }
        return squares;
    }

private:
    Sheet::Square squareOf(QChar symbol, int line) {
        if (symbol == oddCell)
            return {Tile::Floor, line, m_oddWords.value(m_oddCells++)};
        if (symbol == emptyCell)
            return {Tile::Floor, line, QString()};
        if (m_pairs.contains(symbol.toLower())) {
            m_reading.mayOverwrite = false;
            return {
                .tile = symbol.isLower() ? Tile::Box : Tile::Exit, .line = line, .label = symbol.toLower()};
        }
        const std::optional<Tile> tile = tileIn(m_reading.dialect, symbol);
        if (!tile)
            return {Tile::Floor, line,
                    symbol.isPrint() ? QString(symbol) : QString::asprintf("U+%04X", symbol.unicode())};
        m_reading.mayOverwrite &= symbolOf(*tile) == symbol;
        return {.tile = *tile, .line = line, .boxOnGoal = m_reading.dialect == Dialect::Xsb && symbol == '*'};
    }

    std::optional<ReadFault> faultOf(const QString& cells, const Row& row, qsizetype y) const {
        if (row.unreadable)
            return ReadFault{"unreadable_row",
                             SheetText::tr("Row %1 is not a row of cells: “%2”.")
                                 .arg(y)
                                 .arg(excerpt(row.oddWords.first())),
                             row.line};
        if (cells.size() == m_width)
            return std::nullopt;
        return ReadFault{"row_length",
                         SheetText::tr("Row %1 has %2 cells, but the other rows have %3.")
                             .arg(y)
                             .arg(cells.size())
                             .arg(m_width),
                         row.line};
    }

    qsizetype m_width;
    QString m_pairs;
    MapReading& m_reading;
    QStringList m_oddWords;
    qsizetype m_oddCells = 0;
};

} // namespace

Sheet sheetOf(const FoundMap& found, std::optional<Dialect> dialect, MapReading& reading) {
    QStringList rows = cellRows(found.rows);
    const auto oddRows =
        std::count_if(rows.cbegin(), rows.cend(),
                      [usual = usualWidth(rows)](const QString& row) { return row.size() != usual; });
    // One odd row in a map of the competition's size is a mistake, not an outline.
    const bool ragged = countOf(rows, u" ") > 0 && countOf(rows, u"-") == 0 &&
                        !(oddRows == 1 && hasCompetitionSize(rows)) && wallUpOutside(rows);
    if (ragged)
        reading.notes << SheetText::tr("The space outside the outline was filled with wall.");
    const QString pairs = found.ours ? QString() : pairedLetters(rows);
    if (!pairs.isEmpty())
        reading.notes << SheetText::tr(
            "Each small letter was read as a box, and its capital as the exit for it.");
    reading.dialect = dialect.value_or(likelyDialect(found, rows, ragged, pairs));
    if (!dialect)
        noteAlternatives(rows, reading);

    SquareMaker maker(found, usualWidth(rows), pairs, reading);
    Sheet sheet;
    for (qsizetype y = 0; y < rows.size(); ++y)
        sheet.rows << maker.squaresOf(rows.at(y), found.rows[y], y);
    for (const QPoint cell : found.unsteadyCells)
        sheet.rows[cell.y()][cell.x()].unsteady = true;
    return sheet;
}

} // namespace sokoscope::reading
