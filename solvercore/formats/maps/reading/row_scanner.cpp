#include "formats/maps/reading/row_scanner.h"

#include "formats/maps/reading/line_pieces.h"
#include "rules/geometry.h"

namespace sokoscope::reading {

namespace {

bool isMapSymbol(QChar character) {
    return QStringView(u"#-.$@*+CBTXD!_").contains(character);
}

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
        rows << row;
    }
    return rows;
}

QList<Row> quotedRows(const QString& line) {
    const QStringList strings = quotedStrings(line);
    QList<Row> rows;
    if (strings.size() >= minSide &&
        std::all_of(strings.begin(), strings.end(), [](const QString& text) { return text.size() == 1; })) {
        const QString cells = strings.join(QString());
        return unfold({cells, allDigits(cells) ? Row::Kind::Numbers : Row::Kind::Quoted, false, true});
    }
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

QList<Row> numberRows(const QString& line) {
    QList<Row> rows;
    for (const QStringView piece : piecesBetween(line, u"[]{}():"))
        if (const std::optional<QString> cells = numberCells(piece); cells && cells->size() >= minSide)
            rows << unfold({*cells, Row::Kind::Numbers, false, true});
    return rows;
}

/// A row behind a time stamp or a row number, or inside a frame such as `<MAP,…>`.
std::optional<Row> rowAmongText(const QString& line) {
    constexpr int shortestAmongText = 5;
    const auto prefixEnd =
        std::find_if(line.rbegin(), line.rend(), [](QChar c) { return QStringView(u"]:>◆").contains(c); });
    if (prefixEnd != line.rend())
        if (std::optional<Row> row = plainRow(QStringView(prefixEnd.base(), line.end())))
            if (row->width() >= shortestAmongText || row->cells.contains('#'))
                return row;
    std::optional<Row> longest;
    for (const QStringView word : piecesBetween(line, u" \t\"'<>,;:=()[]{}|\\"))
        if (word.size() >= (longest ? longest->width() + 1 : shortestAmongText) && !allDigits(word))
            if (const std::optional<Row> row = plainRow(word))
                longest = Row{row->cells, Row::Kind::Bare, true};
    return longest;
}

} // namespace

bool Row::isAllWall() const {
    const QChar wall = kind == Kind::Numbers ? '1' : '#';
    const QStringView core = QStringView(cells).trimmed();
    const qsizetype walls = core.count(wall);
    return walls == core.size() || (2 * walls == core.size() + 1 && core.count(' ') == walls - 1);
}

QList<Row> rowsInLine(const QString& line) {
    if (const std::optional<QString> cells = separatedCells(line))
        return unfold({*cells, Row::Kind::Bare, !allSymbols(*cells), true});
    if (const std::optional<Row> row = plainRow(line))
        return unfold(*row);
    if (QList<Row> rows = quotedRows(line); !rows.isEmpty())
        return rows;
    if (QList<Row> rows = numberRows(line); !rows.isEmpty())
        return rows;
    if (std::optional<Row> row = rowAmongText(line)) {
        row->wrapped = true;
        return unfold(*row);
    }
    if (const std::optional<Row> row = rowWithTypo(line))
        return {*row};
    return {};
}

} // namespace sokoscope::reading
