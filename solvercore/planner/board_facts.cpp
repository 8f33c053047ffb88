// Each fact is about one object alone on the board, and uses the same tools as the deadlock rules.

#include "planner/board_facts.h"

#include "planner/delivery/deadlocks/best_case.h"

#include <utility>

namespace sokoscope {

using namespace planner;

namespace {

Bitboard exitsFor(const Board& board, int box) {
    Bitboard cells;
    for (const Target& exit : board.exits)
        if (exit.present && exit.label == board.boxes[box].label)
            cells.set(exit.cell);
    return cells;
}

/// For a box that has just arrived on a cell along a direction, the turns still to go.
using TurnsToGo = std::array<PerDirection<int>, cellCount>;

/// Lowers the figures of one cell from those of its neighbours. True if any changed.
bool relaxCell(TurnsToGo& toGo, const Bitboard& floor, Cell cell) {
    bool changed = false;
    for (const Direction in : allDirections) {
        if (!floor.has(cell - in))
            continue;
        const PerDirection<int> round = turnsToPush(floor - Bitboard::of(cell), cell - in, in, cell);
        for (const Direction out : allDirections) {
            if (const int turns = round[out] + toGo[(cell + out).index()][out];
                turns < toGo[cell.index()][in]) {
                toGo[cell.index()][in] = turns;
                changed = true;
            }
        }
    }
    return changed;
}

TurnsToGo turnsToExits(const Bitboard& floor, const Bitboard& exits) {
    TurnsToGo toGo;
    toGo.fill({{unreachable, unreachable, unreachable, unreachable}});
    for (const Cell exit : exits)
        toGo[exit.index()] = {};
    for (Bitboard changed = exits; changed.any();) {
        const Bitboard cells = (std::exchange(changed, {}).neighbours() & floor) - exits;
        for (const Cell cell : cells)
            if (relaxCell(toGo, floor, cell))
                changed.set(cell);
    }
    return toGo;
}

} // namespace

Bitboard wallsInReach(const Board& board, int bomb) {
    if (!board.bombs[bomb].present)
        return {};
    const Bitboard floor = board.floor();
    const Bitboard start = Bitboard::of(board.bombs[bomb].cell);
    const Bitboard sides = flood(Bitboard::of(board.car), floor - start);
    const SideLinks links(floor);
    PerDirection<Bitboard> first;
    Bitboard entered;
    for (const Direction direction : allDirections) {
        const Bitboard next = (start & sides.shifted(direction)).shifted(direction);
        first[direction] = next & floor;
        entered |= next;
    }
    const PerDirection<Bitboard> arrivals = links.pushedFrom(first);
    for (const Direction direction : allDirections)
        entered |= links.readyFor(direction, arrivals).shifted(direction);
    return entered & board.walls & board.interior();
}

Bitboard removableWalls(const Board& board) {
    return wallsThatMightGo(board);
}

Bitboard deadCells(const Board& board, int box) {
    const Bitboard exits = exitsFor(board, box);
    return board.floor() - exits -
           unionOf(SideLinks(board.floor() | removableWalls(board)).pushesTowards(exits));
}

std::array<std::optional<std::uint8_t>, cellCount> loneBoxTurns(const Board& board, int box) {
    const Bitboard exits = exitsFor(board, box);
    const Bitboard floor = board.floor();
    const TurnsToGo toGo = turnsToExits(floor, exits);
    std::array<std::optional<std::uint8_t>, cellCount> result;
    for (const Cell cell : floor) {
        int least = exits.has(cell) ? 0 : unreachable;
        for (const Direction direction : allDirections)
            if (floor.has(cell - direction))
                least = std::min(least, toGo[(cell + direction).index()][direction]);
        if (least < unreachable)
            result[cell.index()] = static_cast<std::uint8_t>(std::min(least, 255));
    }
    return result;
}

} // namespace sokoscope
