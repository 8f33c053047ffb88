// A map as named lists of cells, such as `boxes[] = {{2, 5}, {5, 10}}`, in any language.

#include "formats/input_limits.h"
#include "formats/maps/reading/found_map.h"
#include "formats/maps/reading/line_pieces.h"

#include <QCoreApplication>
#include <QRect>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace sokoscope::reading {

namespace {

struct CellLists {
    Q_DECLARE_TR_FUNCTIONS(CellLists)
};

constexpr Container cellListContainer{QT_TRANSLATE_NOOP("MapReader", "Lists of cells")};

struct ListedCell {
    QPoint pair; ///< The two numbers, in the order of the text.
    char symbol = '#';
    int line = 0;
};

/// What the two numbers of a cell mean.
struct PairMeaning {
    bool rowFirst = false;
    bool inner = false; ///< They count from the first cell inside the border.

    QSize size() const { return inner ? QSize(maxWidth - 2, maxHeight - 2) : QSize(maxWidth, maxHeight); }

    QPoint place(const ListedCell& cell) const { return rowFirst ? cell.pair.transposed() : cell.pair; }

    bool fits(const ListedCell& cell) const {
        const int margin = inner || cell.symbol == '#' ? 0 : 1;
        return QRect({}, size()).adjusted(margin, margin, -margin, -margin).contains(place(cell));
    }
};

/// The symbol of what a list with that name holds, or 0.
char symbolForList(const QString& name) {
    // `box_targets` are targets, so the order matters.
    static const std::array<std::pair<QRegularExpression, char>, 5> kinds{{
        {QRegularExpression("target|goal|exit|dest"), '.'},
        {QRegularExpression("wall|obstacle"), '#'},
        {QRegularExpression("bomb"), '*'},
        {QRegularExpression("box|crate"), '$'},
        {QRegularExpression("robot|player|start|(?<![a-z])car"), '@'},
    }};
    for (const auto& [words, symbol] : kinds)
        if (name.toLower().contains(words))
            return symbol;
    return 0;
}

/// The pairs of every list that has a known name.
QList<ListedCell> listedCells(const QString& text) {
    static const QRegularExpression list(
        R"(\b(\w{1,60}+)["']?(?:\s?\[\w{0,60}+\]){0,2}\s{0,9}+[=:]\s{0,99}+([{\[(][\d\s,{}\[\]()\-]*+))");
    static const QRegularExpression pair(R"([{\[(]\s*+(-?\d{1,6})\s*+,\s*+(-?\d{1,6})\s*+[}\])])");
    QList<ListedCell> cells;
    qsizetype counted = 0;
    int line = 1;
    for (const QRegularExpressionMatch& named : list.globalMatch(text)) {
        const char symbol = symbolForList(named.captured(1));
        for (const QRegularExpressionMatch& cell : pair.globalMatch(symbol ? named.captured(2) : QString())) {
            const qsizetype at = named.capturedStart(2) + cell.capturedStart();
            line += int(QStringView(text).sliced(counted, at - counted).count('\n'));
            counted = at;
            cells << ListedCell{{cell.captured(1).toInt(), cell.captured(2).toInt()}, symbol, line};
        }
    }
    return cells;
}

Expected<FoundMap> mapOfCells(const QList<ListedCell>& cells, PairMeaning meaning) {
    const QSize size = meaning.size();
    QString row(size.width(), '-');
    if (!meaning.inner)
        row.front() = row.back() = '#';
    FoundMap map{.rows = QList<Row>(size.height(), {row, Row::Kind::Bare, false, true, cells.first().line}),
                 .container = cellListContainer,
                 .dialect = Dialect::Standard};
    map.rows.last().line = cells.last().line;
    if (!meaning.inner)
        map.rows.first().cells = map.rows.last().cells = QString(size.width(), '#');
    for (const ListedCell& cell : cells) {
        const QPoint place = meaning.place(cell);
        const auto fault = [&](const QString& message) {
            return Failure{message.arg(cell.line).arg(cell.pair.x()).arg(cell.pair.y())};
        };
        if (!meaning.fits(cell))
            return fault(CellLists::tr("Line %1: The cell (%2, %3) is not inside the border."));
        QChar& there = map.rows[place.y()].cells[place.x()];
        if ((there == '@' && cell.symbol == '.') || (there == '.' && cell.symbol == '@'))
            there = '+';
        else if (there == '-' || there == cell.symbol)
            there = cell.symbol;
        else
            return fault(CellLists::tr("Line %1: The cell (%2, %3) is in two lists."));
    }
    map.notes << (meaning.rowFirst
                      ? CellLists::tr("Each pair was read as row and column, on a grid of %1×%2.")
                      : CellLists::tr("Each pair was read as x and y, on a grid of %1×%2."))
                     .arg(size.width())
                     .arg(size.height());
    return map;
}

/// Takes the meaning under which most cells fit, and of equals the first.
Expected<FoundMap> likeliestMapOf(const QList<ListedCell>& cells, bool rowFirst) {
    const std::array<PairMeaning, 4> meanings{
        {{rowFirst, false}, {rowFirst, true}, {!rowFirst, false}, {!rowFirst, true}}};
    std::array<qsizetype, meanings.size()> fitting{};
    for (std::size_t i = 0; i < meanings.size(); ++i)
        fitting[i] = std::count_if(cells.begin(), cells.end(),
                                   [&](const ListedCell& cell) { return meanings[i].fits(cell); });
    const auto best = std::max_element(fitting.begin(), fitting.end());
    Expected<FoundMap> map = mapOfCells(cells, meanings[best - fitting.begin()]);
    if (map && std::count(fitting.begin(), fitting.end(), *best) > 1)
        map->notes << CellLists::tr("They also fit another way, so check the map.");
    return map;
}

/// The cells of each map. Once a map is complete, a kind that it already has begins the next.
QList<QList<ListedCell>> cellsByMap(const QList<ListedCell>& cells) {
    QList<QList<ListedCell>> maps{{}};
    QString kinds;
    // A solver's log names boxes and exits too, but it does not list the walls.
    const auto isComplete = [&] { return kinds.contains('#') && kinds.contains('$') && kinds.contains('.'); };
    for (const ListedCell& cell : cells) {
        if (isComplete() && kinds.contains(cell.symbol) && cell.symbol != maps.last().last().symbol) {
            maps.emplaceBack();
            kinds.clear();
        }
        if (!kinds.contains(cell.symbol))
            kinds += cell.symbol;
        maps.last() << cell;
    }
    if (!isComplete())
        maps.removeLast();
    return maps;
}

} // namespace

Expected<FoundMaps> findCellListMaps(const MapInput& input) {
    static const QRegularExpression rowThenColumn(R"(\brow\W{1,9}(\w{1,9} )?col)");
    QString code;
    for (const QStringView line : QStringView(input.text).tokenize(u'\n'))
        code += cleanLine(line) + '\n';
    const bool rowFirst = input.text.contains(rowThenColumn);
    FoundMaps found{{}, true};
    const QList<ListedCell> cells = listedCells(code);
    qsizetype used = 0;
    for (const QList<ListedCell>& ofMap : cellsByMap(cells).mid(0, maxMapsInFile + 1)) {
        const Expected<FoundMap> map = likeliestMapOf(ofMap, rowFirst);
        if (!map)
            return map.failure();
        found.maps << *map;
        used += ofMap.size();
    }
    if (used < cells.size())
        found.unusedData << LineSpan{cells[used].line, cells.last().line};
    return found;
}

} // namespace sokoscope::reading
