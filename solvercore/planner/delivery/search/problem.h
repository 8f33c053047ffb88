// The rules of the game in the form that the delivery searches need: all pushes at once, on small positions.
// A test holds it to the plain replay.

#pragma once

#include "planner/constraints.h"
#include "planner/delivery/search/position.h"
#include "planner/delivery/search/rays.h"

namespace sokoscope::planner {

/// What stays the same during a search.
///
/// Boxes and exits are renumbered into slots, so that each group of interchangeable boxes takes the same run
/// of slots as the exits that it goes to. A group is a label's class, or a pinned pair.
///
/// Objects under a constraint are not interchangeable, so they keep their places: such boxes first in their
/// group, and such bombs before the other live ones.
class Problem {
public:
    /// `board` must outlive this. Pins must join equal labels. A class may have fewer boxes than exits.
    /// A box and an exit that are both unread go together, and keep off all the others.
    /// The constraints must fit the board.
    explicit Problem(const Board& board, const ReturnRule& returnRule = {}, const Pairing& pins = {},
                     const Constraints& constraints = {});

    /// For a mecanum car's time: the car is at rest at the start and after each blast.
    void countLegs() {
        m_stopsAtBlasts = true;
        m_start.atRest = 1;
    }

    const Constraints& constraints() const { return m_constraints; }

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

    /// The exits that the box may be delivered to now.
    SlotMask exitsOpenTo(const Position& position, int slot) const {
        return mustWait(position, slot) ? 0 : m_groups[slot] & position.exits;
    }

    /// Where the box must not go: exits that would or might take it, but are not open to it.
    Bitboard refusedCells(const Position& position, int slot) const {
        const SlotMask refused = refusedExits(position, slot);
        return refused == 0 ? Bitboard{} : exitCells(refused);
    }

    /// The one of `boxes` that must be delivered next, or all of them if any may be.
    SlotMask nextInOrder(SlotMask boxes) const {
        for (const std::uint8_t slot : m_order)
            if (hasSlot(boxes, slot))
                return slotBit(slot);
        return boxes;
    }

    /// Of the live bomb at that place of a position.
    BombRule ruleOfBomb(int place, const Bitboard& floor) const;

    /// The walls that the bomb on a cell may be pushed into now.
    Bitboard wallsOpenTo(const Position& position, const Bitboard& floor, Cell bomb) const;

    /// Those that bombs must still be pushed into. No other blast may remove one, so the floor shows them.
    Bitboard wallsWanted(const Bitboard& floor) const { return m_wantedWalls - floor; }

    bool wantsBlasts() const { return !m_wallsOfBombs.empty(); }

    bool canBlast(const Position& position) const { return position.liveBombs > m_idleBombs; }

    /// Only the way home is left.
    bool isFinished(const Position& position, const Bitboard& floor) const {
        return position.allDelivered() && wallsWanted(floor).none();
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

    /// The same for an exit, which must be there.
    int exitSlotAt(Cell cell) const { return std::countr_zero(m_exitAt[cell.index()]); }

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

    /// The same for an easier problem that has no order of delivery. The position must be canonical.
    Position ignoringOrder(const Position& position) const;

    Board boardOf(const Position& position) const;

private:
    bool mustWait(const Position& position, int slot) const {
        return m_holdsBoxes && !hasSlot(deliverableBoxes(position), slot);
    }

    SlotMask refusedExits(const Position& position, int slot) const {
        return (m_refused[slot] | (mustWait(position, slot) ? m_groups[slot] : 0)) & position.exits;
    }

    SlotMask deliverableBoxes(const Position& position) const;
    void fillBombs();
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
    SlotMask m_followsItsLike = 0; ///< The same, where neither of the two is under a constraint.
    Constraints m_constraints;
    FixedVector<std::uint8_t, maxBoxes> m_order; ///< In slots.
    FixedVector<Cell, maxBombs> m_wallsOfBombs;  ///< The wanted walls, in the order of their bombs.
    Bitboard m_wantedWalls;
    int m_idleBombs = 0; ///< Those that may not go off. They come first.
    bool m_holdsBoxes = false;
    bool m_stopsAtBlasts = false;
    std::array<std::uint8_t, maxBoxes> m_boxNumbers{};
    std::array<std::uint8_t, maxBoxes> m_exitNumbers{};
    std::array<SlotMask, maxBoxes> m_groups{};
    std::array<SlotMask, maxBoxes> m_refused{};
    std::array<SlotMask, cellCount> m_exitAt{};

    /// One wall stands for all whose blasts remove the same walls, so that equal floors are equal positions.
    std::array<Cell, cellCount> m_sameBlast{};
};

} // namespace sokoscope::planner
