#include "formats/maps/reading/interpret.h"

#include "formats/maps/map_values.h"
#include "formats/maps/reading/map_keys.h"
#include "formats/maps/reading/sheet.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope::reading {

namespace {

struct Interpreter {
    Q_DECLARE_TR_FUNCTIONS(Interpreter)
};

constexpr int mostSymbolFaults = 10;

Sheet oriented(const Sheet& sheet, Orientation orientation) {
    if (orientation == Orientation::AsWritten)
        return sheet;
    Sheet turned;
    turned.rows.fill(QList<Sheet::Square>(sheet.height()), sheet.width());
    for (int y = 0; y < turned.height(); ++y)
        for (int x = 0; x < turned.width(); ++x)
            turned.rows[y][x] =
                sheet.rows[orientation == Orientation::TurnClockwise ? sheet.height() - 1 - x : x]
                          [orientation == Orientation::TurnAnticlockwise ? sheet.width() - 1 - y : y];
    return turned;
}

/// An edge that is nearly all wall is a border with holes.
bool lacksBorder(const Sheet& sheet) {
    if (sheet.width() > maxWidth - 2 || sheet.height() > maxHeight - 2)
        return false;
    int walls = 0;
    for (int y = 0; y < sheet.height(); ++y)
        for (int x = 0; x < sheet.width(); ++x)
            if (x == 0 || y == 0 || x == sheet.width() - 1 || y == sheet.height() - 1)
                walls += sheet.rows[y][x].tile == Tile::Wall;
    const int edge = 2 * (sheet.width() + sheet.height()) - 4;
    const bool competitionSize = sheet.width() == maxWidth - 2 && sheet.height() == maxHeight - 2;
    return 10 * walls < (competitionSize ? 9 : 4) * edge;
}

void addBorder(Sheet& sheet) {
    for (QList<Sheet::Square>& row : sheet.rows) {
        row.prepend({});
        row.append(Sheet::Square{});
    }
    sheet.rows.prepend(QList<Sheet::Square>(sheet.width()));
    sheet.rows.append(sheet.rows.first());
}

void shapeSheet(Sheet& sheet, const ReadOptions& options, MapReading& reading) {
    const bool upright =
        sheet.height() > maxHeight && sheet.height() <= maxWidth && sheet.width() <= maxHeight;
    reading.orientation =
        options.orientation.value_or(upright ? Orientation::TurnClockwise : Orientation::AsWritten);
    if (upright && !options.orientation)
        reading.notes << Interpreter::tr("The grid is %1×%2, so it was turned a quarter turn clockwise "
                                         "(--orientation clockwise). A copy of the organisers' screen needs "
                                         "the other way (--orientation anticlockwise).")
                             .arg(sheet.width())
                             .arg(sheet.height());
    sheet = oriented(sheet, reading.orientation);
    reading.borderAdded = options.addBorder.value_or(lacksBorder(sheet));
    if (reading.borderAdded && !options.addBorder)
        reading.notes << Interpreter::tr("The grid has no border, so one was added.");
    if (reading.borderAdded)
        addBorder(sheet);
    const bool fits = sheet.width() <= maxWidth && sheet.height() <= maxHeight;
    if (!fits)
        reading.faults << ReadFault{
            "too_large",
            Interpreter::tr("The map has %1 columns and %2 rows; the most is %3 by %4.")
                .arg(sheet.width())
                .arg(sheet.height())
                .arg(maxWidth)
                .arg(maxHeight),
            sheet.rows[0][0].line};
    reading.mayOverwrite &= fits && !reading.borderAdded && reading.orientation == Orientation::AsWritten;
}

ReadFault unknownCellFault(const QString& text, int line, Cell cell, Dialect dialect) {
    if (text.isEmpty())
        return {"empty_cell", Interpreter::tr("The cell %1 is empty.").arg(cellText(cell)), line, {cell}};
    return {"unknown_symbol",
            Interpreter::tr("The symbol “%1” at %2 means nothing in the dialect %3.")
                .arg(excerpt(text), cellText(cell), codeOf(dialect)),
            line,
            {cell}};
}

void setLabelOf(const Sheet::Square& square, Cell cell, MapReading& reading) {
    if (const Expected<Label> label = parseLabel(square.label))
        reading.map.grid.setLabel(cell, *label);
    else
        reading.faults << ReadFault{"bad_label", label.error(), square.line, {cell}};
}

void fillGrid(const Sheet& sheet, bool dialectChosen, MapReading& reading) {
    Grid& grid = reading.map.grid =
        Grid(std::min(sheet.width(), maxWidth), std::min(sheet.height(), maxHeight));
    Bitboard onGoals;
    Bitboard unsteady;
    for (const Cell cell : grid.area()) {
        const Sheet::Square& square = sheet.rows[cell.y()][cell.x()];
        // One bad cell is one fault, so in the border it does not leave a hole as well.
        grid.setTile(cell, square.unknown && !grid.interior().has(cell) ? Tile::Wall : square.tile);
        if (!square.label.isEmpty())
            setLabelOf(square, cell, reading);
        if (square.boxOnGoal)
            onGoals.set(cell);
        if (square.unsteady)
            unsteady.set(cell);
        if (square.rowFault >= 0)
            reading.faults[square.rowFault].cells.set(cell);
        if (square.unknown && reading.faults.size() < mostSymbolFaults)
            reading.faults << unknownCellFault(*square.unknown, square.line, cell, reading.dialect);
    }
    if (unsteady.any())
        reading.notes << Interpreter::tr("The frames differ at %1.").arg(cellsText(unsteady));
    if (onGoals.any() && dialectChosen)
        reading.notes << Interpreter::tr("A box on its goal counts as delivered, which leaves floor at %1.")
                             .arg(cellsText(onGoals));
    else if (onGoals.any())
        reading.faults << ReadFault{
            "ambiguous_symbol",
            Interpreter::tr("This looks like classic Sokoban text (XSB), where the * at %1 "
                            "is a box on its goal, not a bomb. Choose the dialect: xsb counts "
                            "it as delivered, standard reads a bomb.")
                .arg(cellsText(onGoals)),
            sheet.rows[onGoals.first().y()][onGoals.first().x()].line, onGoals};
}

void addDefaultCar(MapReading& reading) {
    Grid& grid = reading.map.grid;
    const std::optional<Cell> cell = defaultCarCell(grid);
    if (grid.carCells().any() || !cell)
        return;
    grid.setTile(*cell, Tile::Car);
    reading.carAdded = true;
    reading.notes << Interpreter::tr("The map has no car, so it starts at %1.").arg(cellText(*cell));
}

void addGridFaults(const Sheet& sheet, MapReading& reading) {
    const Grid& grid = reading.map.grid;
    // What is wrong with a map that was cut off is mostly the cut.
    if (sheet.width() > grid.width() || sheet.height() > grid.height())
        return;
    for (const GridFault& fault : faultsOf(grid)) {
        int line = 0;
        if (fault.code == GridFaultCode::HoleInBorder || fault.code == GridFaultCode::SeveralCars)
            line = sheet.rows[fault.cells.first().y()][fault.cells.first().x()].line;
        reading.faults << ReadFault{codeOf(fault.code), describe(fault, grid), line, fault.cells, false};
    }
}

} // namespace

Expected<MapReading> interpret(const FoundMap& found, ReadOptions options) {
    if (!options.dialect)
        options.dialect = found.dialect;
    if (options.literal || found.ours) {
        if (found.rows.first().kind != Row::Kind::Numbers)
            options.dialect = options.dialect.value_or(Dialect::Standard);
        options.orientation = options.orientation.value_or(Orientation::AsWritten);
        options.addBorder = options.addBorder.value_or(false);
    }
    MapReading reading;
    reading.container = found.container;
    reading.mayOverwrite = found.container == Container::Rows;
    reading.map.title = found.title;
    reading.notes = found.notes;

    Sheet sheet = sheetOf(found, options.dialect, reading);
    shapeSheet(sheet, options, reading);
    fillGrid(sheet, options.dialect.has_value(), reading);
    applyKeys(found.keys, reading);
    reading.mayOverwrite &= reading.dialect == Dialect::Standard;

    if (options.car) {
        if (const std::optional<Failure> failure = placeCar(reading.map.grid, *options.car))
            return *failure;
    } else if (!options.literal) {
        addDefaultCar(reading);
    }
    addGridFaults(sheet, reading);
    return reading;
}

} // namespace sokoscope::reading
