#include "features/editor/patch.h"

#include "features/editor/grid_edits.h"
#include "formats/maps/map_values.h"
#include "formats/text_file.h"
#include "text/messages.h"

#include <QMimeData>
#include <QRegularExpression>

namespace sokoscope {

namespace {

constexpr auto patchLabelsType = "application/x-sokoscope-labels";

QSize reshapedSize(QSize size, Reshape how) {
    return how == Reshape::TurnClockwise || how == Reshape::TurnAnticlockwise ? size.transposed() : size;
}

QPoint reshapedPoint(QPoint point, QSize size, Reshape how) {
    const QPoint mirrored(size.width() - 1 - point.x(), size.height() - 1 - point.y());
    switch (how) {
    case Reshape::FlipAcross: return {mirrored.x(), point.y()};
    case Reshape::FlipDown: return {point.x(), mirrored.y()};
    case Reshape::TurnClockwise: return {mirrored.y(), point.x()};
    case Reshape::TurnAnticlockwise: return {point.y(), mirrored.x()};
    case Reshape::HalfTurn: break;
    }
    return mirrored;
}

bool looksLikeWholeMap(const QStringList& rows) {
    const auto isWall = [](const QString& row) { return row.count(u'#') == row.size(); };
    const auto isWalled = [](const QString& row) { return row.startsWith(u'#') && row.endsWith(u'#'); };
    const bool bordered = rows.size() >= minSide && isWall(rows.first()) && isWall(rows.last()) &&
                          std::ranges::all_of(rows, isWalled) && !std::ranges::all_of(rows, isWall);
    return bordered || (rows.size() >= maxHeight - 2 && rows.first().size() >= maxWidth - 2);
}

} // namespace

Patch::Patch(const Grid& grid, const QRect& rect) : Patch(rect.size()) {
    for (const Cell cell : cellsIn(rect) & grid.area())
        m_squares[indexAt(pointOfCell(cell) - rect.topLeft())] = {grid.tile(cell), grid.label(cell)};
}

std::optional<Patch> Patch::fromClipboard(const QMimeData& data) {
    constexpr int longestText = 4 * cellCount;
    const QString text = data.text();
    if (text.size() > longestText)
        return std::nullopt;
    static const QRegularExpression spaces(QStringLiteral("\\s+"));
    const QStringList rows = withAsciiForms(text).split(spaces, Qt::SkipEmptyParts);
    if (rows.isEmpty() || rows.size() > maxHeight || rows.first().size() > maxWidth ||
        (!data.hasFormat(patchLabelsType) && looksLikeWholeMap(rows)))
        return std::nullopt;

    Patch patch(QSize(static_cast<int>(rows.first().size()), static_cast<int>(rows.size())));
    const QStringList labels = QString::fromUtf8(data.data(patchLabelsType)).split(u'\n');
    int index = 0;
    for (const QString& row : rows) {
        if (row.size() != patch.m_size.width())
            return std::nullopt;
        for (const QChar symbol : row) {
            const std::optional<Tile> tile = tileOf(symbol.toLatin1());
            if (!tile)
                return std::nullopt;
            const Expected<Label> label = parseLabel(labels.value(index));
            patch.m_squares[index++] = {*tile, label ? *label : Label()};
        }
    }
    return patch;
}

void Patch::toClipboard(QMimeData& data) const {
    QString rows;
    QStringList labels;
    for (const Square& square : m_squares) {
        rows += QLatin1Char(symbolOf(square.tile));
        labels << textOf(square.label);
        if (labels.size() % m_size.width() == 0)
            rows += u'\n';
    }
    data.setText(rows);
    data.setData(patchLabelsType, labels.join(u'\n').toUtf8());
}

Patch Patch::reshaped(Reshape how) const {
    Patch result(reshapedSize(m_size, how));
    for (int y = 0; y < m_size.height(); ++y)
        for (int x = 0; x < m_size.width(); ++x)
            result.m_squares[result.indexAt(reshapedPoint({x, y}, m_size, how))] = m_squares[indexAt({x, y})];
    return result;
}

void Patch::stamp(Grid& grid, QPoint topLeft) const {
    if (std::ranges::any_of(m_squares, [](const Square& square) { return holdsCar(square.tile); }))
        grid = withoutCar(grid);
    for (const Cell cell : cellsIn({topLeft, m_size}) & grid.area()) {
        const Square& square = m_squares[indexAt(pointOfCell(cell) - topLeft)];
        grid.setTile(cell, square.tile);
        grid.setLabel(cell, square.label);
    }
}

void clearRect(Grid& grid, const QRect& rect) {
    placeTiles(grid, cellsIn(rect) & grid.interior(), Tile::Floor);
    placeTiles(grid, cellsIn(rect) - grid.interior(), Tile::Wall);
}

std::optional<QRect> fittedWithin(QRect rect, const QRect& bounds) {
    if (rect.width() > bounds.width() || rect.height() > bounds.height())
        return std::nullopt;
    rect.moveTo(std::clamp(rect.left(), bounds.left(), bounds.right() + 1 - rect.width()),
                std::clamp(rect.top(), bounds.top(), bounds.bottom() + 1 - rect.height()));
    return rect;
}

std::optional<QRect> placeFor(const Grid& grid, const QRect& rect) {
    const QRect board(0, 0, grid.width(), grid.height());
    const int dx = rect.width() <= grid.width() - 2 ? 1 : 0;
    const int dy = rect.height() <= grid.height() - 2 ? 1 : 0;
    return fittedWithin(rect, board.adjusted(dx, dy, -dx, -dy));
}

std::optional<MapFile> reshapedMap(MapFile map, Reshape how) {
    const QSize size(map.grid.width(), map.grid.height());
    const Patch patch = Patch(map.grid, {{}, size}).reshaped(how);
    if (patch.size().width() > maxWidth || patch.size().height() > maxHeight)
        return std::nullopt;
    if (map.grid.area().has(map.returnSetting.cell)) {
        const QPoint home = reshapedPoint(pointOfCell(map.returnSetting.cell), size, how);
        map.returnSetting.cell = {home.x(), home.y()};
    }
    map.grid = Grid(patch.size().width(), patch.size().height());
    patch.stamp(map.grid, {});
    return map;
}

MapFile resizedMap(MapFile map, QSize size) {
    const Grid before = std::exchange(map.grid, Grid(size.width(), size.height()));
    const QSize kept = size.boundedTo({before.width(), before.height()}) - QSize(2, 2);
    Patch(before, {QPoint(1, 1), kept}).stamp(map.grid, {1, 1});
    if (before.carCells().any() && map.grid.carCells().none())
        if (const std::optional<Cell> cell = defaultCarCell(map.grid))
            map.grid.setTile(*cell, Tile::Car);
    ReturnSetting& home = map.returnSetting;
    if (home.target == ReturnSetting::Target::GivenCell && !map.grid.interior().has(home.cell))
        home.target = ReturnSetting::Target::Start;
    return map;
}

} // namespace sokoscope
