// A search keeps millions of positions, so a position holds only what can change. The rest is in Problem.

#pragma once

#include "rules/board.h"

#include <cstring>

namespace sokoscope::planner {

/// Bit i stands for box slot i or exit slot i of a Problem.
using SlotMask = std::uint16_t;

/// Calls `visit` with the number of each set bit.
constexpr void forEachSlot(unsigned members, auto&& visit) {
    for (; members != 0; members &= members - 1)
        visit(std::countr_zero(members));
}

constexpr bool hasSlot(unsigned members, int slot) {
    return (members >> slot & 1) != 0;
}

constexpr SlotMask slotBit(int slot) {
    return static_cast<SlotMask>(1U << slot);
}

/// The cell of a box that is gone. It is a corner, so nothing can be there.
inline constexpr Cell nowhere;

/// What changes during a search, in three words.
struct Position {
    std::array<Cell, maxBoxes> boxes{};
    std::array<Cell, maxBombs> bombs{}; ///< The live ones, then the walls that the others hit.
    SlotMask exits = 0;
    Cell car;
    std::uint8_t liveBombs : 4 = 0;
    std::uint8_t headingCode : 3 = 0;
    std::uint8_t atRest : 1 = 0; ///< A mecanum car has stopped, so even its heading needs a new leg.

    Heading heading() const { return headingCode == 0 ? Heading{} : static_cast<Direction>(headingCode - 1); }

    /// The way in which the car can go on at no extra cost, if there is just one.
    Heading motion() const { return atRest != 0 ? Heading{} : heading(); }

    void setHeading(Heading heading) {
        headingCode = heading ? indexOf(*heading) + 1 : 0;
        atRest = 0;
    }

    bool allDelivered() const { return words()[0] == 0 && boxes[8] == nowhere && boxes[9] == nowhere; }

    SlotMask boxesLeft() const {
        unsigned left = 0;
        for (int slot = 0; slot < maxBoxes; ++slot)
            left |= (boxes[slot] != nowhere ? 1U : 0U) << slot;
        return static_cast<SlotMask>(left);
    }

    std::uint64_t hash() const {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : words())
            hash = mixHash(hash, word);
        return hash;
    }

    bool operator==(const Position& other) const {
        const auto a = words();
        const auto b = other.words();
        return ((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2])) == 0;
    }

    static constexpr std::uint64_t mixHash(std::uint64_t hash, std::uint64_t word) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15;
        hash = (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9;
        return hash ^ hash >> 29;
    }

private:
    std::array<std::uint64_t, 3> words() const {
        static_assert(sizeof(Position) == 24);
        std::array<std::uint64_t, 3> words;
        std::memcpy(words.data(), this, sizeof words);
        return words;
    }
};

constexpr std::uint64_t hashOf(const Bitboard& cells, std::uint64_t hash = 0) {
    for (const std::uint64_t word : cells.words())
        hash = Position::mixHash(hash, word);
    return hash;
}

/// A position's cells as sets.
struct Scene {
    Bitboard floor;
    Bitboard boxes;
    Bitboard bombs;
    Bitboard free;
};

/// One push of one cell.
struct Push {
    Cell object;
    Direction direction = Direction::Up;
};

} // namespace sokoscope::planner
