#pragma once

#include <optional>
#include <string_view>

namespace sokoscope::puzzles {

/// The 15-puzzle and Klotski both slide on four columns, with cells numbered in reading order.
inline constexpr int slidingColumns = 4;
inline constexpr std::string_view slideLetters = "UDLR";

/// The cell beside this one, towards one of `slideLetters`, if the board has it.
constexpr std::optional<int> cellBeside(int cell, char letter, int rows) {
    const int column = cell % slidingColumns + (letter == 'R') - (letter == 'L');
    const int row = cell / slidingColumns + (letter == 'D') - (letter == 'U');
    if (column < 0 || column >= slidingColumns || row < 0 || row >= rows)
        return std::nullopt;
    return row * slidingColumns + column;
}

constexpr bool isSlideLetter(char letter) {
    return slideLetters.find(letter) != std::string_view::npos;
}

} // namespace sokoscope::puzzles
