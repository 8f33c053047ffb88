#include "analysis/design/map_facts.h"

#include "analysis/design/labellings.h"
#include "analysis/design/regions.h"
#include "planner/board_facts.h"
#include "planner/labels.h"

namespace sokoscope {

namespace {

Board withUsableLabels(const Board& board) {
    const RecoveredLabels recovered = recoverLabels(board);
    return recovered.rescan ? withoutLabels(board) : recovered.board;
}

} // namespace

MapFacts::MapFacts(const Board& position)
    : board(withUsableLabels(position)), removableWalls(sokoscope::removableWalls(board)),
      drivable(regionOf(board.car, board.freeCells())), carRegion(regionOf(board.car, board.floor())),
      everOpen(regionOf(board.car, board.floor() | removableWalls)) {
    for (int box = 0; box < board.boxes.size(); ++box)
        boxes.push_back(board.boxes[box].present ? BoxFacts{deadCells(board, box), loneBoxTurns(board, box)}
                                                 : BoxFacts{});
    for (int bomb = 0; bomb < board.bombs.size(); ++bomb)
        wallsInReach.push_back(board.bombs[bomb].present ? sokoscope::wallsInReach(board, bomb) : Bitboard{});
}

TurnsByCell MapFacts::turnsAfterOneBlast(int box) const {
    Bitboard targets;
    for (const Bitboard& walls : wallsInReach)
        targets |= walls;
    TurnsByCell best{};
    for (const Cell wall : targets) {
        Board blasted = board;
        blasted.walls -= blastSquare(wall) & board.interior();
        const TurnsByCell turns = loneBoxTurns(blasted, box);
        for (int cell = 0; cell < cellCount; ++cell)
            if (turns[cell] && (!best[cell] || turns[cell] < best[cell]))
                best[cell] = turns[cell];
    }
    return best;
}

Access MapFacts::accessTo(Cell cell) const {
    if (drivable.has(cell))
        return Access::Driving;
    if (carRegion.has(cell))
        return Access::Pushing;
    return everOpen.has(cell) ? Access::Blasting : Access::Never;
}

} // namespace sokoscope
