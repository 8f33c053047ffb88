// Positions that play the same are given the same value: equal boxes are sorted, and so are bombs. Walls are
// not stored, but follow from where the used bombs hit.

#include "planner/delivery/search/problem.h"

#include "planner/labels.h"

namespace sokoscope::planner {

namespace {

void sortCells(Cell* first, Cell* last) {
    for (Cell* next = first; next != last; ++next)
        for (Cell* at = next; at != first && *at < at[-1]; --at)
            std::swap(*at, at[-1]);
}

} // namespace

Problem::Problem(const Board& board, const ReturnRule& returnRule, const Pairing& pins)
    : m_board(board), m_returnRule(returnRule), m_interior(board.interior()), m_floor(board.floor()) {
    fillSlots(pins);
    markRefusedExits();
    for (const Cell bomb : board.bombCells())
        m_start.bombs[m_bombCount++] = bomb;
    m_start.liveBombs = m_bombCount;
    m_start.car = board.car;
    m_start.setHeading(board.heading);
    if (m_bombCount > 0)
        markEqualBlasts();
}

// Pinned pairs come first, so that their class is left with the other boxes and exits.
void Problem::fillSlots(const Pairing& pins) {
    const Board& board = m_board;
    unsigned placedBoxes = 0;
    unsigned placedExits = 0;
    const auto place = [&](unsigned boxes, unsigned exits) {
        addGroup(boxes & ~placedBoxes, exits & ~placedExits);
        placedBoxes |= boxes;
        placedExits |= exits;
    };
    for (int box = 0; box < board.boxes.size(); ++box)
        if (board.boxes[box].present && pins[box])
            place(slotBit(box), slotBit(*pins[box]));
    for (const Target& box : board.boxes)
        if (box.present)
            place(bearersOf(box.label, board.boxes).to_ulong(), bearersOf(box.label, board.exits).to_ulong());
}

void Problem::markRefusedExits() {
    for (int slot = 0; slot < m_slotCount; ++slot) {
        const Label& own = m_board.exits[exitNumber(slot)].label;
        for (int other = 0; other < m_slotCount; ++other) {
            const Label& label = m_board.exits[exitNumber(other)].label;
            const bool mightTakeTheBox = label == own || label.isUnread() || own.isUnread();
            if (mightTakeTheBox && !hasSlot(m_groups[slot], other))
                m_refused[slot] |= slotBit(other);
        }
    }
}

void Problem::markEqualBlasts() {
    const Bitboard walls = m_interior - m_floor;
    for (const Cell wall : walls) {
        const Bitboard removed = clearedByBlast(wall, m_interior) & walls;
        for (const Cell other : removed) {
            m_sameBlast[wall.index()] = other;
            if ((clearedByBlast(other, m_interior) & walls) == removed)
                break;
        }
    }
}

void Problem::addGroup(unsigned boxes, unsigned exits) {
    assert(std::popcount(boxes) <= std::popcount(exits));
    const int first = m_slotCount;
    const auto group = static_cast<SlotMask>(((1U << std::popcount(exits)) - 1) << first);
    forEachSlot(exits, [&](int exit) {
        if (boxes != 0) {
            m_boxNumbers[m_slotCount] = std::countr_zero(boxes);
            m_start.boxes[m_slotCount] = m_board.boxes[std::countr_zero(boxes)].cell;
            boxes &= boxes - 1;
        }
        m_groups[m_slotCount] = group;
        m_exitAt[m_board.exits[exit].cell.index()] = slotBit(m_slotCount);
        m_exitNumbers[m_slotCount++] = exit;
    });
    m_start.exits |= group;
    m_followsInGroup |= group & (group - 1);
}

Bitboard Problem::exitCells(SlotMask members) const {
    Bitboard cells;
    forEachSlot(members, [&](int slot) { cells |= Bitboard::of(exitCell(slot)); });
    return cells;
}

Bitboard Problem::floorOf(const Position& position) const {
    const bool wallsHaveVanished = m_returnRule.open && position.allDelivered() && !m_start.allDelivered();
    if (wallsHaveVanished)
        return m_interior;
    Bitboard floor = m_floor;
    for (int bomb = position.liveBombs; bomb < m_bombCount; ++bomb)
        floor |= clearedByBlast(position.bombs[bomb], m_interior);
    return floor;
}

Scene Problem::sceneOf(const Position& position) const {
    Bitboard boxes;
    Bitboard bombs;
    for (int slot = 0; slot < m_slotCount; ++slot)
        boxes |= Bitboard::of(position.boxes[slot]);
    for (int bomb = 0; bomb < position.liveBombs; ++bomb)
        bombs |= Bitboard::of(position.bombs[bomb]);
    const Bitboard floor = floorOf(position);
    assert((boxes & bombs).none() && (bombs - floor).none());
    assert((floor - boxes - bombs).has(position.car));
    return {floor, boxes & floor, bombs, floor - boxes - bombs};
}

PerDirection<Bitboard> Problem::pushableIn(const Position& position, const Scene& scene) const {
    // A box needs a free cell in front of it. A bomb may also go into an inner wall.
    const Bitboard takesBomb = m_interior - scene.boxes - scene.bombs;
    PerDirection<Bitboard> pushable;
    forEachDirection([&](auto direction) {
        constexpr Direction back = opposite(direction);
        pushable[direction] =
            ((scene.boxes & scene.free.shifted(back)) | (scene.bombs & takesBomb.shifted(back))) &
            scene.free.shifted(direction);
    });
    // No box may enter an exit that it must keep off.
    for (int slot = 0; slot < m_slotCount; ++slot)
        if (m_refused[slot] != 0 && position.boxes[slot] != nowhere)
            for (const Direction direction : allDirections)
                if ((m_exitAt[(position.boxes[slot] + direction).index()] & m_refused[slot] &
                     position.exits) != 0)
                    pushable[direction].reset(position.boxes[slot]);
    return pushable;
}

bool Problem::placeBomb(Position& position, const Bitboard& floor, Cell from, Cell to,
                        Direction direction) const {
    Cell* const bombs = position.bombs.data();
    Cell* const bomb = std::find(bombs, bombs + position.liveBombs, from);
    assert(bomb != bombs + position.liveBombs && m_interior.has(to));
    const bool detonates = !floor.has(to);
    *bomb = to;
    if (detonates) {
        --position.liveBombs;
        *bomb = bombs[position.liveBombs];
        bombs[position.liveBombs] = m_sameBlast[to.index()];
        sortCells(bombs + position.liveBombs, bombs + m_bombCount);
    }
    sortCells(bombs, bombs + position.liveBombs);
    position.car = to - direction;
    position.setHeading(direction);
    return detonates;
}

Position Problem::moved(Position position, const Bitboard& floor, Cell from, Cell to,
                        Direction direction) const {
    if (const int slot = boxSlotAt(position, from); slot >= 0)
        placeBox(position, slot, to, direction);
    else
        placeBomb(position, floor, from, to, direction);
    return position;
}

Position Problem::canonical(Position position) const {
    forEachSlot(m_followsInGroup, [&](int slot) {
        for (; hasSlot(m_followsInGroup, slot) && position.boxes[slot] < position.boxes[slot - 1]; --slot)
            std::swap(position.boxes[slot], position.boxes[slot - 1]);
    });
    return position;
}

Board Problem::boardOf(const Position& position) const {
    Board board = m_board;
    board.walls -= floorOf(position);
    board.car = position.car;
    board.heading = position.heading();
    for (int slot = 0; slot < m_slotCount; ++slot) {
        board.exits[exitNumber(slot)].present = hasSlot(position.exits, slot);
        if (m_start.boxes[slot] == nowhere)
            continue;
        Target& box = board.boxes[boxNumber(slot)];
        box.present = position.boxes[slot] != nowhere;
        box.cell = box.present ? position.boxes[slot] : box.cell;
    }
    int next = 0;
    for (Bomb& bomb : board.bombs) {
        if (bomb.present) {
            bomb = {position.bombs[next], next < position.liveBombs};
            ++next;
        }
    }
    return board;
}

} // namespace sokoscope::planner
