// Seeing and pushing, on sets of cells.

#include "planner/recognition/scan_game.h"

namespace sokoscope::planner {

namespace {

/// `maxBoxes` if none is there.
int numberOnCell(const std::array<Cell, maxBoxes>& cells, Cell cell) {
    return static_cast<int>(std::find(cells.begin(), cells.end(), cell) - cells.begin());
}

} // namespace

std::uint64_t ScanState::layoutKey() const {
    std::array<std::uint64_t, 2> packed{};
    for (int number = 0; number < maxBoxes; ++number)
        packed[number % 2] = packed[number % 2] << 8 | static_cast<std::uint64_t>(boxes[number].index());
    return mixIntoKey(mixIntoKey(keyOfCells(floor) + 3 * keyOfCells(bombs), packed[0]), packed[1]);
}

ScanGame::ScanGame(const Board& board, const ScanOptions& options, const Constraints& constraints)
    : m_options(options), m_constraints(constraints), m_interior(board.interior()),
      m_exitCells(board.exitCells()), m_start{board.floor(), board.bombCells(), board.freeCells(), {}, {},
                                              board.car,     board.heading} {
    for (int number = 0; number < board.boxes.size(); ++number) {
        if (board.boxes[number].present) {
            m_start.boxes[number] = board.boxes[number].cell;
            m_start.unread |= targetBit(TargetKind::Box, number);
        }
        if (board.exits[number].present) {
            m_exits[number] = board.exits[number].cell;
            m_start.unread |= targetBit(TargetKind::Exit, number);
        }
    }
    for (int number = 0; number < board.bombs.size(); ++number)
        if (board.bombs[number].present)
            m_start.bombCells[number] = board.bombs[number].cell;
    m_start.unread &= ~static_cast<TargetBits>(options.boxesLeftUnread.to_ulong() |
                                               options.exitsLeftUnread.to_ulong() << maxBoxes);
    m_allTargets = m_start.unread;
    m_start.unread &= ~inView(m_start, board.car);
}

TargetBits ScanGame::inView(const ScanState& state, Cell from, Direction direction) const {
    if (m_options.noReadFrom.has(from))
        return 0;
    TargetBits seen = 0;
    Cell cell = from;
    for (int distance = 0; distance < m_options.cameraRange; ++distance) {
        cell = cell + direction;
        if (!state.free.has(cell)) {
            if (state.floor.has(cell) && !state.bombs.has(cell))
                seen |= targetBit(TargetKind::Box, numberOnCell(state.boxes, cell));
            break;
        }
        if (m_exitCells.has(cell))
            seen |= targetBit(TargetKind::Exit, numberOnCell(m_exits, cell));
    }
    return seen;
}

TargetBits ScanGame::inView(const ScanState& state, Cell from) const {
    TargetBits seen = 0;
    for (const Direction direction : allDirections)
        seen |= inView(state, from, direction);
    return seen;
}

Bitboard ScanGame::cellsOf(const ScanState& state, TargetBits targets) const {
    Bitboard cells;
    for (; targets != 0; targets &= targets - 1) {
        const int bit = std::countr_zero(targets);
        cells.set(bit < maxBoxes ? state.boxes[bit] : m_exits[bit - maxBoxes]);
    }
    return cells;
}

Bitboard ScanGame::linesTo(Bitboard cells, const Bitboard& free, Direction direction) const {
    Bitboard viewpoints;
    for (int distance = 0; distance < m_options.cameraRange; ++distance) {
        cells = cells.shifted(opposite(direction)) & free;
        viewpoints |= cells;
    }
    return viewpoints;
}

Bitboard ScanGame::nearTargets(const ScanState& state, TargetBits targets) const {
    const Bitboard cells = cellsOf(state, targets);
    Bitboard viewpoints;
    for (const Direction direction : allDirections)
        viewpoints |= linesTo(cells, state.free, direction);
    return viewpoints;
}

Bitboard ScanGame::cellsFacing(const ScanState& state, TargetBits targets, Direction direction) const {
    return linesTo(cellsOf(state, targets), state.free, direction);
}

bool ScanGame::moveObject(ScanState& state, Direction direction) const {
    const Cell from = state.car + direction;
    if (state.free.has(from) || !state.floor.has(from))
        return false;
    const Cell to = from + direction;
    const bool isBomb = state.bombs.has(from);
    const int bomb = isBomb ? numberOnCell(state.bombCells, from) : 0;
    if (isBomb && state.free.has(to)) {
        state.bombCells[bomb] = to;
        state.bombs.set(to);
        state.free.reset(to);
    } else if (!isBomb && state.free.has(to) && !m_exitCells.has(to)) {
        assert(numberOnCell(state.boxes, from) < maxBoxes);
        state.boxes[numberOnCell(state.boxes, from)] = to;
        state.free.reset(to);
    } else if (isBomb && m_constraints.bombs[bomb]
                             .wallsAllowed(m_interior - state.floor, m_constraints.wantedWalls())
                             .has(to)) {
        state.bombCells[bomb] = {};
        const Bitboard opened = clearedByBlast(to, m_interior) - state.floor;
        state.floor |= opened;
        state.free |= opened;
    } else {
        return false;
    }
    state.bombs.reset(from);
    state.free.set(from);
    state.car = from;
    state.heading = direction;
    return true;
}

bool ScanGame::push(ScanState& state, Direction direction) const {
    if (!moveObject(state, direction))
        return false;
    state.unread &= ~inView(state, state.car);
    return true;
}

void ScanGame::play(ScanState& state, ScanMove move) const {
    state.car = move.pushes > 0 ? move.cell - move.direction : move.cell;
    state.heading = move.direction;
    for (int pushed = 0; pushed < move.pushes; ++pushed) {
        [[maybe_unused]] const bool moved = moveObject(state, move.direction);
        assert(moved);
    }
}

bool ScanGame::maySkip(TargetBits unread) const {
    const auto atMostOne = [](TargetBits bits) { return (bits & (bits - 1)) == 0; };
    switch (m_options.skip) {
    case SkipRule::None: return unread == 0;
    case SkipRule::One: return atMostOne(unread);
    case SkipRule::Pair: break;
    }
    return atMostOne(unread & allBoxBits) && atMostOne(unread & ~allBoxBits);
}

} // namespace sokoscope::planner
