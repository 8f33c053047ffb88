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

/// Sorts each run of slots in which one follows the other.
Position withBoxesSorted(Position position, SlotMask followers) {
    forEachSlot(followers, [&](int slot) {
        for (; hasSlot(followers, slot) && position.boxes[slot] < position.boxes[slot - 1]; --slot)
            std::swap(position.boxes[slot], position.boxes[slot - 1]);
    });
    return position;
}

} // namespace

Problem::Problem(const Board& board, const ReturnRule& returnRule, const Pairing& pins,
                 const Constraints& constraints)
    : m_board(board), m_returnRule(returnRule), m_interior(board.interior()), m_floor(board.floor()),
      m_constraints(constraints) {
    fillSlots(pins);
    markRefusedExits();
    fillBombs();
    for (const std::uint8_t box : constraints.order)
        if (board.boxes[box].present)
            m_order.push_back(static_cast<std::uint8_t>(boxSlotAt(m_start, board.boxes[box].cell)));
    m_holdsBoxes = !m_order.empty() || (returnRule.open && m_wantedWalls.any());
    m_start.car = board.car;
    m_start.setHeading(board.heading);
    if (m_bombCount > 0)
        markEqualBlasts();
}

void Problem::fillBombs() {
    Bitboard others = m_board.bombCells();
    for (const BombRule::Kind kind : {BombRule::Kind::NoBlast, BombRule::Kind::Blast}) {
        for (int number = 0; number < m_board.bombs.size(); ++number) {
            const BombRule& rule = m_constraints.bombs[number];
            if (rule.kind != kind || !m_board.bombs[number].present)
                continue;
            m_start.bombs[m_bombCount++] = m_board.bombs[number].cell;
            others.reset(m_board.bombs[number].cell);
            if (kind == BombRule::Kind::Blast) {
                m_wallsOfBombs.push_back(rule.wall);
                m_wantedWalls.set(rule.wall);
            }
        }
    }
    m_idleBombs = m_bombCount - m_wallsOfBombs.size();
    for (const Cell bomb : others)
        m_start.bombs[m_bombCount++] = bomb;
    m_start.liveBombs = m_bombCount;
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
    unsigned ordered = 0;
    for (const std::uint8_t box : m_constraints.order)
        ordered |= slotBit(box) & boxes;
    forEachSlot(exits, [&](int exit) {
        if (boxes != 0) {
            const int box = std::countr_zero((boxes & ordered) != 0 ? boxes & ordered : boxes);
            m_boxNumbers[m_slotCount] = box;
            m_start.boxes[m_slotCount] = m_board.boxes[box].cell;
            boxes &= ~slotBit(box);
        }
        m_groups[m_slotCount] = group;
        m_exitAt[m_board.exits[exit].cell.index()] = slotBit(m_slotCount);
        m_exitNumbers[m_slotCount++] = exit;
    });
    m_start.exits |= group;
    m_followsInGroup |= group & (group - 1);
    m_followsItsLike |= group & (group << (std::popcount(ordered) + 1));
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
    // No box may enter an exit that it must keep off, and no bomb a wall that it may not hit.
    for (int slot = 0; slot < m_slotCount; ++slot)
        if (const SlotMask refused = refusedExits(position, slot);
            refused != 0 && position.boxes[slot] != nowhere)
            for (const Direction direction : allDirections)
                if ((m_exitAt[(position.boxes[slot] + direction).index()] & refused) != 0)
                    pushable[direction].reset(position.boxes[slot]);
    if (m_idleBombs > 0 || wantsBlasts()) {
        for (const Cell bomb : scene.bombs) {
            const Bitboard enterable = scene.floor | wallsOpenTo(position, scene.floor, bomb);
            for (const Direction direction : allDirections)
                if (!enterable.has(bomb + direction))
                    pushable[direction].reset(bomb);
        }
    }
    return pushable;
}

SlotMask Problem::deliverableBoxes(const Position& position) const {
    const SlotMask boxes = position.boxesLeft();
    // In an open return the last delivery takes every wall away, the wanted ones too.
    const bool endsTooSoon =
        m_returnRule.open && std::has_single_bit(boxes) && wallsWanted(floorOf(position)).any();
    return endsTooSoon ? 0 : nextInOrder(boxes);
}

BombRule Problem::ruleOfBomb(int place, const Bitboard& floor) const {
    if (place < m_idleBombs)
        return {BombRule::Kind::NoBlast};
    for (int next = m_idleBombs; const Cell wall : m_wallsOfBombs)
        if (!floor.has(wall) && next++ == place)
            return {BombRule::Kind::Blast, wall};
    return {};
}

Bitboard Problem::wallsOpenTo(const Position& position, const Bitboard& floor, Cell bomb) const {
    if (m_idleBombs == 0 && !wantsBlasts())
        return m_interior - floor;
    const auto place = std::find(position.bombs.begin(), position.bombs.end(), bomb) - position.bombs.begin();
    return ruleOfBomb(static_cast<int>(place), floor).wallsAllowed(m_interior - floor, m_wantedWalls);
}

bool Problem::placeBomb(Position& position, const Bitboard& floor, Cell from, Cell to,
                        Direction direction) const {
    Cell* const bombs = position.bombs.data();
    Cell* const bomb = std::find(bombs, bombs + position.liveBombs, from);
    assert(bomb != bombs + position.liveBombs && m_interior.has(to));
    const bool detonates = !floor.has(to);
    Cell* firstFree = bombs + m_idleBombs + (wantsBlasts() ? wallsWanted(floor).count() : 0);
    *bomb = to;
    if (detonates) {
        firstFree -= bomb < firstFree ? 1 : 0;
        --position.liveBombs;
        for (Cell* place = bomb; place != bombs + position.liveBombs; ++place)
            *place = place[1];
        bombs[position.liveBombs] = m_sameBlast[to.index()];
        sortCells(bombs + position.liveBombs, bombs + m_bombCount);
    }
    sortCells(firstFree, bombs + position.liveBombs);
    position.car = to - direction;
    position.setHeading(direction);
    position.atRest = detonates && m_stopsAtBlasts ? 1 : 0;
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
    return withBoxesSorted(position, m_followsItsLike);
}

Position Problem::ignoringOrder(const Position& position) const {
    return m_order.empty() ? position : withBoxesSorted(position, m_followsInGroup);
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
