#pragma once

#include "puzzles/fault.h"

#include <array>
#include <optional>
#include <string_view>

namespace sokoscope::puzzles {

/// The #-shaped board of UVa problem 1343. A move is one of A to H.
///
///              A     B
///              0     1
///              2     3
///     H  4  5  6  7  8  9 10  C
///             11    12
///     G 13 14 15 16 17 18 19  D
///             20    21
///             22    23
///              F     E
struct Rotation {
    static constexpr int cellCount = 24;
    static constexpr int side = 7;
    static constexpr int moveCount = 8;
    static constexpr int highestDigit = 9;
    static constexpr std::array<int, 8> centre{6, 7, 8, 11, 12, 15, 16, 17};

    /// For each move, its line from the end that is pulled. That end's digit goes round to the other.
    static constexpr std::array<std::array<int, side>, moveCount> lines{{{0, 2, 6, 11, 15, 20, 22},
                                                                         {1, 3, 8, 12, 17, 21, 23},
                                                                         {10, 9, 8, 7, 6, 5, 4},
                                                                         {19, 18, 17, 16, 15, 14, 13},
                                                                         {23, 21, 17, 12, 8, 3, 1},
                                                                         {22, 20, 15, 11, 6, 2, 0},
                                                                         {13, 14, 15, 16, 17, 18, 19},
                                                                         {4, 5, 6, 7, 8, 9, 10}}};

    /// Each cell's place on a 7×7 grid, as row * 7 + column.
    static constexpr std::array<int, cellCount> places{2,  4,  9,  11, 14, 15, 16, 17, 18, 19, 20, 23,
                                                       25, 28, 29, 30, 31, 32, 33, 34, 37, 39, 44, 46};

    std::array<int, cellCount> cells{}; ///< In reading order.

    /// Eight 1s, then eight 2s, then eight 3s.
    static Rotation inOrder();

    int countOf(int digit) const;

    /// Eight each of 1, 2 and 3, as the problem promises.
    bool isRegular() const;

    /// Some digit is there at least eight times. Any eight cells can be brought to the centre.
    bool isSolvable() const;

    int centreDigit() const { return cells[centre[0]]; }

    std::optional<PositionFault> fault() const;
    bool isSolved() const;
    MoveFault play(std::string_view move);

    bool operator==(const Rotation&) const = default;
};

/// Every regular board is equally likely.
Rotation scrambledRotation(std::uint64_t seed);

} // namespace sokoscope::puzzles
