#pragma once

#include "puzzles/fault.h"

#include <array>
#include <optional>
#include <string_view>

namespace sokoscope::puzzles {

enum class FifteenGoal : std::uint8_t { BlankLast, BlankFirst };

/// A move is one of U, D, L and R: the way the blank goes.
struct Fifteen {
    static constexpr int side = 4;
    static constexpr int cellCount = side * side;
    static constexpr int longestSolution = 80;

    std::array<int, cellCount> tiles{}; ///< In reading order; 0 is the blank.
    FifteenGoal goal = FifteenGoal::BlankLast;

    static Fifteen solved(FifteenGoal goal);

    int cellOf(int tile) const;
    std::optional<PositionFault> fault() const;
    bool isSolved() const;
    MoveFault play(std::string_view move);

    bool operator==(const Fifteen&) const = default;
};

/// A sideways move changes neither number. A move up or down carries a tile past three others, so it changes
/// both by an odd amount. Their sum therefore stays odd or even, and at the goal it is 0.
struct FifteenParity {
    int inversions = 0; ///< Pairs of tiles in the wrong order, without the blank.
    int blankRows = 0;  ///< From the blank's row to its row in the goal.

    bool solvable() const { return (inversions + blankRows) % 2 == 0; }
};

FifteenParity parityOf(const Fifteen& position);

/// Every solvable position is equally likely.
Fifteen scrambledFifteen(FifteenGoal goal, std::uint64_t seed);

/// The end of a random walk from the goal that visits no position twice.
/// Its shortest solution has at most that many moves.
Fifteen scrambledFifteen(FifteenGoal goal, std::uint64_t seed, int moves);

} // namespace sokoscope::puzzles
