#include "text/design/cell_text.h"

#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct CellText {
    Q_DECLARE_TR_FUNCTIONS(CellText)
};

QString boxWithLabel(const Board& board, int box) {
    const Label& label = board.boxes[box].label;
    return label.isBlank() ? CellText::tr("Box %1").arg(boxName(box))
                           : CellText::tr("Box %1 (label %2)").arg(boxName(box)).arg(textOf(label));
}

QString exitWithLabel(const Board& board, int exit) {
    const Label& label = board.exits[exit].label;
    return label.isBlank() ? CellText::tr("Exit %1").arg(exitName(exit))
                           : CellText::tr("Exit %1 (label %2)").arg(exitName(exit)).arg(textOf(label));
}

QStringList describeWall(const MapFacts& facts, Cell cell) {
    const Board& board = facts.board;
    if (!board.interior().has(cell))
        return {CellText::tr("No blast harms the border, and no bomb can be pushed into it.")};
    Bitboard hitters;
    Bitboard blasters;
    for (int bomb = 0; bomb < board.bombs.size(); ++bomb) {
        if (facts.wallsInReach[bomb].has(cell))
            hitters.set(board.bombs[bomb].cell);
        else if ((facts.wallsInReach[bomb] & blastSquare(cell)).any())
            blasters.set(board.bombs[bomb].cell);
    }
    QStringList lines;
    if (hitters.any())
        lines << CellText::tr("Bombs that can be pushed into it: %1.").arg(cellsText(hitters))
              << CellText::tr("Walls that a blast here removes: %1.")
                     .arg((blastSquare(cell) & board.walls & board.interior()).count());
    if (blasters.any())
        lines << CellText::tr("Bombs that can remove it by hitting a wall nearby: %1.")
                     .arg(cellsText(blasters));
    if (lines.isEmpty())
        lines << (facts.removableWalls.has(cell) ? CellText::tr("Only a chain of blasts might remove it.")
                                                 : CellText::tr("No bomb can remove it."));
    return lines;
}

QString describeAccess(Access access) {
    switch (access) {
    case Access::Driving: return CellText::tr("The car can drive here.");
    case Access::Pushing: return CellText::tr("The car must push something to get here.");
    case Access::Blasting: return CellText::tr("The car can get here only after a blast.");
    case Access::Never: break;
    }
    return CellText::tr("The car can never get here.");
}

QString describeBoxOn(const MapFacts& facts, int box, Cell cell) {
    const QString name = boxWithLabel(facts.board, box);
    if (facts.boxes[box].deadCells.has(cell))
        return CellText::tr("%1: dead here, as it could reach no exit.").arg(name);
    if (const std::optional<std::uint8_t> turns = facts.boxes[box].turns[cell.index()])
        return CellText::tr("%1: turns from here to an exit, alone: %2.").arg(name, QString::number(*turns));
    return CellText::tr("%1: needs a blast to reach an exit from here.").arg(name);
}

} // namespace

QString contentsOf(const Board& board, Cell cell) {
    if (board.walls.has(cell))
        return board.interior().has(cell) ? CellText::tr("Inner wall") : CellText::tr("Border");
    QString thing;
    if (const std::optional<int> box = board.boxAt(cell))
        thing = boxWithLabel(board, *box);
    else if (const std::optional<int> bomb = board.bombAt(cell))
        thing = CellText::tr("Bomb %1").arg(bombName(*bomb));
    else if (cell == board.car)
        thing = nameOf(Tile::Car);
    if (const std::optional<int> exit = board.exitAt(cell))
        return thing.isEmpty() ? exitWithLabel(board, *exit)
                               : CellText::tr("%1 on %2").arg(thing, exitWithLabel(board, *exit));
    return thing.isEmpty() ? nameOf(Tile::Floor) : thing;
}

QStringList describeCell(const MapFacts& facts, Cell cell) {
    const Board& board = facts.board;
    if (board.walls.has(cell))
        return describeWall(facts, cell);
    QStringList lines;
    if (cell != board.car && (board.freeCells().has(cell) || !facts.carRegion.has(cell)))
        lines << describeAccess(facts.accessTo(cell));
    if (const std::optional<int> bomb = board.bombAt(cell))
        return lines << CellText::tr("Walls that it can be pushed into: %1.")
                            .arg(facts.wallsInReach[*bomb].count());
    const std::optional<int> boxHere = board.boxAt(cell);
    for (int box = 0; box < board.boxes.size(); ++box)
        if (board.boxes[box].present && boxHere.value_or(box) == box)
            lines << describeBoxOn(facts, box, cell);
    return lines;
}

} // namespace sokoscope
