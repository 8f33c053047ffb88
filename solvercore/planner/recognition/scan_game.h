// The game as recognition plays it: with no labels, and so with no deliveries. A test holds it to the plain
// replay.

#pragma once

#include "planner/request.h"

namespace sokoscope::planner {

/// Targets as bits: box `i` is bit `i`, and exit `i` is bit `maxBoxes + i`.
using TargetBits = std::uint32_t;

inline constexpr int maxTargets = 2 * maxBoxes;
inline constexpr TargetBits allBoxBits = (TargetBits{1} << maxBoxes) - 1;

constexpr TargetBits targetBit(TargetKind kind, int number) {
    return TargetBits{1} << (kind == TargetKind::Box ? number : maxBoxes + number);
}

constexpr std::uint64_t mixIntoKey(std::uint64_t key, std::uint64_t value) {
    key = (key ^ value) * 0x9E3779B97F4A7C15;
    return key ^ (key >> 29);
}

constexpr std::uint64_t keyOfCells(const Bitboard& cells) {
    return mixIntoKey(mixIntoKey(mixIntoKey(1, cells.words()[0]), cells.words()[1]), cells.words()[2]);
}

/// A position during recognition. It has no labels, so nothing that works on it can depend on them.
struct ScanState {
    Bitboard floor;
    Bitboard bombs;
    Bitboard free;                        ///< Floor with no box or bomb on it.
    std::array<Cell, maxBoxes> boxes;     ///< By number. `Cell{}`, a corner of the border, if there is none.
    std::array<Cell, maxBombs> bombCells; ///< The same.
    Cell car;
    Heading heading;
    TargetBits unread = 0;

    /// Tells the positions of walls, boxes and bombs apart.
    std::uint64_t layoutKey() const;
};

/// Drive to `cell` and arrive heading `direction`. With pushes, that last step is the first of them.
struct ScanMove {
    Cell cell;
    Direction direction = Direction::Up;
    std::uint8_t pushes = 0;

    auto operator<=>(const ScanMove&) const = default;
};

/// The rules of recognition, in the form that its search needs.
class ScanGame {
public:
    ScanGame(const Board& board, const ScanOptions& options, const Constraints& constraints = {});

    /// With what is in view at step 0 already read.
    const ScanState& start() const { return m_start; }

    const Bitboard& interior() const { return m_interior; }

    const Bitboard& exitCells() const { return m_exitCells; }

    int skipsAllowed() const { return static_cast<int>(m_options.skip); }

    /// Those that a route must read or skip.
    TargetBits allTargets() const { return m_allTargets; }

    TargetBits inView(const ScanState& state, Cell from) const;
    TargetBits inView(const ScanState& state, Cell from, Direction direction) const;
    Bitboard cellsOf(const ScanState& state, TargetBits targets) const;

    /// Includes every free cell with a view of one of the targets.
    Bitboard nearTargets(const ScanState& state, TargetBits targets) const;

    /// The same for a car that faces that way.
    Bitboard cellsFacing(const ScanState& state, TargetBits targets, Direction direction) const;

    /// Pushes what stands beside the car and reads what comes into view. False, and unchanged, if the game
    /// forbids that, or if it would put a box on an exit.
    bool push(ScanState& state, Direction direction) const;

    /// The same without reading.
    bool moveObject(ScanState& state, Direction direction) const;

    /// Leaves `unread` to the caller, who knows what the drive passed.
    void play(ScanState& state, ScanMove move) const;

    bool maySkip(TargetBits unread) const;

    /// Whether a route may end here, if it has just read something.
    bool mayEnd(const ScanState& state) const {
        return maySkip(state.unread) && (state.bombs & m_exitCells).none();
    }

private:
    Bitboard linesTo(Bitboard cells, const Bitboard& free, Direction direction) const;

    ScanOptions m_options;
    Constraints m_constraints;
    Bitboard m_interior;
    Bitboard m_exitCells;
    std::array<Cell, maxBoxes> m_exits{};
    ScanState m_start;
    TargetBits m_allTargets = 0;
};

} // namespace sokoscope::planner
