#include "formats/maps/map_values.h"

#include "formats/text_file.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace sokoscope {

namespace {

struct MapValues {
    Q_DECLARE_TR_FUNCTIONS(MapValues)
};

} // namespace

Expected<Label> parseLabel(const QString& text) {
    const QString word = withAsciiForms(text).trimmed();
    if (std::any_of(word.begin(), word.end(), [](QChar character) {
            return character == ',' || character.isSpace() || character.category() == QChar::Other_Control;
        }))
        return Failure{MapValues::tr("The label “%1” is not one word.").arg(excerpt(word))};
    if (const std::optional<Label> label = Label::of(word.toStdString()))
        return *label;
    return Failure{
        MapValues::tr("The label “%2” is longer than %1 bytes.").arg(Label::maxBytes).arg(excerpt(word))};
}

std::optional<Failure> setLabelList(Grid& grid, TargetKind kind, const QString& list) {
    const QString text = withAsciiForms(list).simplified();
    const QChar separator = text.contains(',') ? ',' : ' ';
    const qsizetype given = text.isEmpty() ? 0 : text.count(separator) + 1;
    const Bitboard cells = grid.targetCells(kind);
    if (given != cells.count()) {
        const QString message = kind == TargetKind::Box
                                    ? MapValues::tr("The counts of box labels (%1) and boxes (%2) differ.")
                                    : MapValues::tr("The counts of exit labels (%1) and exits (%2) differ.");
        return Failure{message.arg(given).arg(cells.count())};
    }
    QStringList words = text.split(separator);
    Grid labelled = grid;
    for (const Cell cell : cells) {
        const Expected<Label> label = parseLabel(words.takeFirst());
        if (!label)
            return label.failure();
        labelled.setLabel(cell, *label);
    }
    grid = labelled;
    return std::nullopt;
}

Expected<Cell> parseCell(const QString& text) {
    static const QRegularExpression pattern(R"(^[(\[]? ?(-?\d{1,9}) ?, ?(-?\d{1,9}) ?[)\]]?$)");
    const QRegularExpressionMatch match = pattern.match(withAsciiForms(text).simplified());
    if (!match.hasMatch())
        return Failure{MapValues::tr("“%1” is not a cell. Write it as X,Y.").arg(excerpt(text))};
    const int x = match.captured(1).toInt();
    const int y = match.captured(2).toInt();
    if (x < 0 || y < 0 || x >= maxWidth || y >= maxHeight)
        return Failure{MapValues::tr("The cell (%1, %2) is off the board.").arg(x).arg(y)};
    return Cell(x, y);
}

Expected<ReturnSetting> parseReturn(const QString& text) {
    const QString word = text.trimmed().toLower();
    if (word == "start")
        return ReturnSetting{};
    if (word == "none")
        return ReturnSetting{ReturnSetting::Target::None};
    const Expected<Cell> cell = parseCell(text);
    if (cell)
        return ReturnSetting{ReturnSetting::Target::GivenCell, *cell};
    if (text.contains(','))
        return cell.failure();
    return Failure{MapValues::tr("“%1” is not start, none or a cell X,Y.").arg(excerpt(text))};
}

QString returnText(const ReturnSetting& setting) {
    switch (setting.target) {
    case ReturnSetting::Target::Start: return "start";
    case ReturnSetting::Target::None: return "none";
    case ReturnSetting::Target::GivenCell: break;
    }
    return QStringLiteral("%1,%2").arg(setting.cell.x()).arg(setting.cell.y());
}

Grid withoutCar(Grid grid) {
    for (const Cell cell : grid.carCells())
        grid.setTile(cell, holdsExit(grid.tile(cell)) ? Tile::Exit : Tile::Floor);
    return grid;
}

std::optional<Failure> placeCar(Grid& grid, Cell cell) {
    if (!grid.area().has(cell))
        return Failure{
            MapValues::tr("The car cannot start at %1, which is off the board.").arg(cellText(cell))};
    const Tile tile = grid.tile(cell);
    if (tile == Tile::Wall || tile == Tile::Box || tile == Tile::Bomb)
        return Failure{MapValues::tr("The car cannot start at %1, which is occupied: %2.")
                           .arg(cellText(cell), nameOf(tile))};
    grid = withoutCar(grid);
    grid.setTile(cell, holdsExit(tile) ? Tile::CarOnExit : Tile::Car);
    return std::nullopt;
}

} // namespace sokoscope
