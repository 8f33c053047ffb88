#pragma once

#include "puzzles/fifteen/fifteen.h"
#include "puzzles/klotski/klotski.h"
#include "puzzles/rotation/rotation.h"

#include <span>
#include <variant>

namespace sokoscope::puzzles {

enum class PuzzleKind : std::uint8_t { Fifteen, Klotski, Rotation };

/// A position of any of the puzzles, with the choices that define its goal and its metric.
using Position = std::variant<Fifteen, Klotski, Rotation>;

/// Each move as its puzzle writes it: "U", "JLL", "A".
using MoveList = std::vector<std::string>;

inline PuzzleKind kindOf(const Position& position) {
    return static_cast<PuzzleKind>(position.index());
}

std::optional<PositionFault> faultOf(const Position& position);
bool isSolved(const Position& position);

/// The cost of the moves in the position's metric. Where Klotski counts moves, a piece that goes on counts
/// once.
int lengthOf(const Position& position, std::span<const std::string> moves);

/// The only authority on legality. It shares nothing with the searches.
struct Playback {
    std::vector<Position> frames;      ///< The start, then the position after each legal move.
    MoveFault fault = MoveFault::None; ///< Of the move after those, which is number `frames.size()` from 1.
};

/// The start must be valid.
Playback playBack(const Position& start, std::span<const std::string> moves);

} // namespace sokoscope::puzzles
