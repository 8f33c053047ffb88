// The rules of the game in the form that the delivery searches need: all pushes at once, on small positions.
// A test holds it to the plain replay.

#pragma once

#include "planner/delivery/search/position.h"
#include "planner/delivery/search/rays.h"
#include "rules/replay.h"

namespace sokoscope::planner {

/// What stays the same during a search.
///
/// Boxes and exits are renumbered into slots, so that each group of interchangeable boxes takes the same run
/// of slots as the exits that it goes to. A group is a label's class, or a pinned pair.
class Problem {
public:
    /// `board` must outlive this. Pins must join equal labels. A class may have fewer boxes than exits.
    /// A box and an exit that are both unread go together, and keep off all the others.
    explicit Problem(const Board& board, const ReturnRule& returnRule = {}, const Pairing& pins = {});

    const Board& board() const { return m_board; }

    const ReturnRule& returnRule() const { return m_returnRule; }

    const Bitboard& interior() const { return m_interior; }

    int slotCount() const { return m_slotCount; }

    int bombCount() const { return m_bombCount; }

    /// Its boxes are in the slots that `boxNumber` speaks of; `canonical` may reorder them.
    const Position& start() const { return m_start; }

    int boxNumber(int slot) const { return m_boxNumbers[slot]; }

    int exitNumber(int slot) const { return m_exitNumbers[slot]; }

    Cell exitCell(int slot) const { return m_board.exits[m_exitNumbers[slot]].cell; }

    Bitboard exitCells(SlotMask members) const;

    SlotMask groupOf(int slot) const { return m_groups[slot]; }

    /// Where the box must not go: exits that would or might take it, but are not its own.
    Bitboard refusedCells(const Position& position, int slot) const {
        return m_refused[slot] == 0 ? Bitboard{} : exitCells(m_refused[slot] & position.exits);
    }

    Bitboard floorOf(const Position& position) const;
    Scene sceneOf(const Position& position) const;

    /// For each direction, the objects that a car behind them could push.
    PerDirection<Bitboard> pushableIn(const Position& position, const Scene& scene) const;

    /// The slot of the box on a cell, or -1.
    int boxSlotAt(const Position& position, Cell cell) const {
        for (int slot = 0; slot < m_slotCount; ++slot)
            if (position.boxes[slot] == cell)
                return slot;
        return -1;
    }

    /// Puts a box where a push along `direction` leaves it, with the car behind. True if that delivers it.
    bool placeBox(Position& position, int slot, Cell to, Direction direction) const {
        assert(position.boxes[slot] != nowhere && m_interior.has(to));
        const unsigned taker = m_exitAt[to.index()] & position.exits & m_groups[slot];
        position.boxes[slot] = taker != 0 ? nowhere : to;
        position.exits &= ~taker;
        position.car = to - direction;
        position.setHeading(direction);
        return taker != 0;
    }

    /// The same for the bomb on `from`. True if it detonates.
    bool placeBomb(Position& position, const Bitboard& floor, Cell from, Cell to, Direction direction) const;

    /// The same for either. Boxes keep their slots.
    Position moved(Position position, const Bitboard& floor, Cell from, Cell to, Direction direction) const;

    /// The canonical position after a legal push.
    Position after(const Position& position, const Bitboard& floor, Push push) const {
        assert(floor.has(push.object) && floor.has(push.object - push.direction));
        return canonical(moved(position, floor, push.object, push.object + push.direction, push.direction));
    }

    /// Interchangeable boxes in order, so that equal positions are equal values.
    Position canonical(Position position) const;

    Board boardOf(const Position& position) const;

private:
    void fillSlots(const Pairing& pins);
    void addGroup(unsigned boxes, unsigned exits);
    void markRefusedExits();
    void markEqualBlasts();

    const Board& m_board;
    ReturnRule m_returnRule;
    Bitboard m_interior;
    Bitboard m_floor;
    Position m_start;
    int m_slotCount = 0;
    int m_bombCount = 0;
    SlotMask m_followsInGroup = 0;
    std::array<std::uint8_t, maxBoxes> m_boxNumbers{};
    std::array<std::uint8_t, maxBoxes> m_exitNumbers{};
    std::array<SlotMask, maxBoxes> m_groups{};
    std::array<SlotMask, maxBoxes> m_refused{};
    std::array<SlotMask, cellCount> m_exitAt{};

    /// One wall stands for all whose blasts remove the same walls, so that equal floors are equal positions.
    std::array<Cell, cellCount> m_sameBlast{};
};

} // namespace sokoscope::planner
