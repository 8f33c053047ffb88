#pragma once

#include "rules/bitboard.h"
#include "rules/fixed_vector.h"
#include "rules/label.h"

namespace sokoscope {

inline constexpr int maxBoxes = 10;
inline constexpr int maxBombs = 10;

/// A box or an exit. Once delivered or filled it keeps its number and its last cell.
struct Target {
    Cell cell;
    Label label;
    bool present = true;

    bool operator==(const Target&) const = default;
};

/// Once detonated it keeps its number, and its cell is the wall that it hit.
struct Bomb {
    Cell cell;
    bool present = true;

    bool operator==(const Bomb&) const = default;
};

enum class TargetKind : std::uint8_t { Box, Exit };

/// A position of the game, at the start or mid-plan. Its border is whole, and it has an exit for each box.
struct Board {
    int width = 0;
    int height = 0;
    Bitboard walls; ///< The border included.
    FixedVector<Target, maxBoxes> boxes;
    FixedVector<Target, maxBoxes> exits;
    FixedVector<Bomb, maxBombs> bombs;
    Cell car;
    Heading heading;

    /// The cells inside the border.
    Bitboard interior() const { return Bitboard::rectangle(1, 1, width - 2, height - 2); }

    Bitboard floor() const { return interior() - walls; }

    Bitboard boxCells() const;
    Bitboard exitCells() const;
    Bitboard bombCells() const;

    /// Where the car can stand: floor with no box or bomb on it.
    Bitboard freeCells() const { return floor() - boxCells() - bombCells(); }

    std::optional<int> boxAt(Cell cell) const;
    std::optional<int> exitAt(Cell cell) const;
    std::optional<int> bombAt(Cell cell) const;

    const FixedVector<Target, maxBoxes>& targets(TargetKind kind) const {
        return kind == TargetKind::Box ? boxes : exits;
    }

    bool allDelivered() const { return boxCells().none(); }

    bool hasLabels() const;

    bool operator==(const Board&) const = default;
};

/// The shape of the blast: the 3×3 square around each of the inner walls that bombs hit.
constexpr Bitboard blastSquares(const Bitboard& wallsHit) {
    return wallsHit.withSurroundings();
}

constexpr Bitboard blastSquare(Cell wall) {
    return blastSquares(Bitboard::of(wall));
}

/// The cells that are floor after those blasts. The border is never harmed.
constexpr Bitboard clearedByBlasts(const Bitboard& wallsHit, const Bitboard& interior) {
    return blastSquares(wallsHit) & interior;
}

constexpr Bitboard clearedByBlast(Cell wall, const Bitboard& interior) {
    return clearedByBlasts(Bitboard::of(wall), interior);
}

} // namespace sokoscope
