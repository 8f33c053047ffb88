#include "formats/maps/reading/row_scanner.h"

#include "formats/maps/reading/cell_fields.h"
#include "formats/maps/reading/line_pieces.h"
#include "formats/maps/reading/run_length_rows.h"
#include "rules/geometry.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <string_view>

namespace sokoscope::reading {

namespace {

bool allSymbols(QStringView text) {
    return std::all_of(text.begin(), text.end(), [](QChar c) { return isMapSymbol(c) || c == ' '; });
}

bool allDigits(QStringView text) {
    return std::all_of(text.begin(), text.end(), [](QChar c) { return c >= '0' && c <= '9'; });
}

bool betweenWalls(QStringView text) {
    return text.startsWith('#') && text.endsWith('#');
}

/// The text as a row, if it is symbols alone, digits alone, or anything between two walls.
std::optional<Row> plainRow(QStringView text) {
    const QStringView core = text.trimmed();
    if (core.size() < minSide)
        return std::nullopt;
    if (allDigits(core))
        return Row{core.toString(), Row::Kind::Numbers, true};
    if (!allSymbols(core) && !betweenWalls(core))
        return std::nullopt;
    return Row{text.left(core.end() - text.begin()).toString(), Row::Kind::Bare, !allSymbols(core)};
}

std::optional<Row> rowWithTypo(QStringView text) {
    const QStringView core = text.trimmed();
    if (core.size() < minSide || 3 * std::count_if(core.begin(), core.end(), isMapSymbol) < 2 * core.size())
        return std::nullopt;
    return Row{core.toString(), Row::Kind::Bare, true};
}

/// A map on one line has `/` between its rows, or is the competition's grid with nothing between them.
QList<Row> unfold(const Row& row) {
    QList<Row> rows;
    const auto add = [&](QStringView cells) { rows << Row{cells.toString(), row.kind, false, true}; };
    const QStringView cells = QStringView(row.cells).trimmed();
    if (cells.count('/') >= minSide - 1) {
        for (const QStringView part : cells.tokenize(u'/'))
            add(part);
    } else if (cells.size() == cellCount || cells.size() == (maxWidth - 2) * (maxHeight - 2)) {
        const int width = cells.size() == cellCount ? maxWidth : maxWidth - 2;
        for (qsizetype start = 0; start < cells.size(); start += width)
            add(cells.mid(start, width));
    } else {
        return {row};
    }
    rows.first().startsMap = true;
    rows.first().oddWords = row.oddWords;
    return rows;
}

QList<Row> quotedRows(const QString& line) {
    const QStringList strings = quotedStrings(line);
    if (const std::optional<Row> row = characterFields(strings))
        return unfold(*row);
    QList<Row> rows;
    for (const QString& text : strings) {
        for (const QStringView part : QStringView(text).tokenize(u'\n')) {
            std::optional<Row> row = plainRow(part);
            if (!row && !(row = rowWithTypo(part)))
                continue;
            row->kind = row->kind == Row::Kind::Bare ? Row::Kind::Quoted : row->kind;
            row->wrapped = true;
            rows << unfold(*row);
        }
    }
    return rows;
}

/// The lists of numbers in the line, with those that have a few other words among them.
QList<Row> numberRows(const QString& line) {
    QList<Row> rows;
    for (const QStringView piece : piecesBetween(line, u"[]{}():"))
        if (const std::optional<Row> row = numberFields(piece); row && row->cells.size() >= minSide)
            rows << unfold(*row);
    return rows;
}

/// Without the characters at its ends that are not ASCII: a Chinese prefix, or noise on a serial line.
QStringView asciiCore(QStringView text) {
    while (!text.isEmpty() && (text.front().unicode() >= 0x80 || text.front() == ' '))
        text = text.sliced(1);
    while (!text.isEmpty() && (text.back().unicode() >= 0x80 || text.back() == ' '))
        text.chop(1);
    return text;
}

/// A row behind a time stamp or a row number, or inside a frame such as `<MAP,…>`.
std::optional<Row> rowAmongText(const QString& line) {
    constexpr int shortestAmongText = 5;
    const auto prefixEnd =
        std::find_if(line.rbegin(), line.rend(), [](QChar c) { return QStringView(u"]:>◆").contains(c); });
    const QStringView rest(prefixEnd.base(), line.end());
    if (prefixEnd != line.rend()) {
        if (std::optional<Row> row = symbolFields(rest); row && row->cells.contains('#'))
            return row;
        if (std::optional<Row> row = plainRow(rest))
            if (row->width() >= shortestAmongText || row->cells.contains('#'))
                return row;
    }
    if (const QStringView core = asciiCore(rest);
        core.size() >= shortestAmongText && betweenWalls(core) && allSymbols(core))
        return plainRow(core);
    std::optional<Row> longest;
    for (const QStringView word : piecesBetween(line, u" \t\"'<>,;:=()[]{}|\\"))
        if (word.size() >= (longest ? longest->width() + 1 : shortestAmongText) && !allDigits(word))
            if (const std::optional<Row> row = plainRow(word))
                longest = Row{row->cells, Row::Kind::Bare, true};
    return longest;
}

QList<Row> rowsWithoutLabels(const QString& line) {
    if (const std::optional<Row> row = symbolFields(line))
        return unfold(*row);
    if (line.contains('|'))
        if (QList<Row> rows = runLengthRows(line); rows.size() > 1)
            return rows;
    if (const std::optional<Row> row = plainRow(line))
        return unfold(*row);
    if (QList<Row> rows = quotedRows(line); !rows.isEmpty())
        return rows;
    QList<Row> numbers = numberRows(line);
    const auto sure =
        std::find_if(numbers.cbegin(), numbers.cend(), [](const Row& row) { return !row.doubtful; });
    if (sure != numbers.cend()) {
        numbers.removeIf(
            [width = sure->width()](const Row& row) { return row.doubtful && row.width() != width; });
        return numbers;
    }
    if (std::optional<Row> row = rowAmongText(line)) {
        row->wrapped = true;
        return unfold(*row);
    }
    if (!numbers.isEmpty())
        return numbers;
    if (const std::optional<Row> row = rowWithTypo(line))
        return {*row};
    return {};
}

/// A row such as `#..B(7)..T(7)#`, which is a plain one once its labels are taken out.
std::optional<Row> labelledRow(const QString& line) {
    constexpr int longestLine = 500;
    static const QRegularExpression label(R"((?<=[BT$.+])(?:\((\w{1,23}|\?)\)|\[(\w{1,23}|\?)\]))");
    if (line.size() > longestLine || (!line.contains('(') && !line.contains('[')) || !line.contains(label))
        return std::nullopt;
    const QString bare = QString(line).remove(label);
    QList<Row> rows = rowsWithoutLabels(bare);
    if (rows.size() != 1 || !allSymbols(rows.first().cells))
        return std::nullopt;
    Row& row = rows.first();
    const qsizetype start = bare.indexOf(row.cells);
    qsizetype removed = 0;
    for (const QRegularExpressionMatch& match : label.globalMatch(line)) {
        const qsizetype index = match.capturedStart() - removed - 1 - start;
        removed += match.capturedLength();
        if (start >= 0 && index >= 0 && index < row.cells.size())
            row.labels[index - row.cells.first(index).count(' ')] = match.captured(1) + match.captured(2);
    }
    row.wrapped = true;
    return row.labels.isEmpty() ? std::nullopt : std::optional(row);
}

} // namespace

bool isMapSymbol(QChar character) {
    static constexpr auto isSymbol = [] {
        std::array<bool, 128> table{};
        for (const char symbol : std::string_view("#-.$@*+CBTXD!_"))
            table[uchar(symbol)] = true;
        return table;
    }();
    return character.unicode() < isSymbol.size() && isSymbol[character.unicode()];
}

bool Row::isAllWall() const {
    const QStringView core = QStringView(cells).trimmed();
    const qsizetype walls = core.count(wall());
    return !unreadable &&
           (walls == core.size() || (2 * walls == core.size() + 1 && core.count(' ') == walls - 1));
}

bool Row::isMostlyWall() const {
    return isAllWall() || (!unreadable && 4 * cells.count(wall()) >= 3 * width());
}

QList<Row> rowsInLine(const QString& line) {
    if (const std::optional<Row> row = labelledRow(line))
        return {*row};
    return rowsWithoutLabels(line);
}

} // namespace sokoscope::reading
