#pragma once

#include "rules/grid.h"

#include <QString>

namespace sokoscope {

/// What the characters of a map mean.
enum class Dialect : std::uint8_t {
    Standard,       ///< `# - @ $ . * +`; also `C` for the car, `!` for a bomb and a space for floor.
    Letters,        ///< `C` car, `B` box, `T` exit, `.` floor, and `X`, `D` or `!` for a bomb.
    Numbers,        ///< 0 floor, 1 wall, 2 exit, 3 box, 4 bomb, 5 car, 6 car on an exit.
    NumbersSwapped, ///< The same with 2 for a box and 3 for an exit.
    Xsb,            ///< Classic Sokoban, where `*` is a box on its goal.
};

inline constexpr std::array allDialects{Dialect::Standard, Dialect::Letters, Dialect::Numbers,
                                        Dialect::NumbersSwapped, Dialect::Xsb};

/// The name for `--dialect`.
QString codeOf(Dialect dialect);
QString nameOf(Dialect dialect);

/// Empty if the dialect has no such symbol. In XSB, a box on its goal counts as delivered and leaves floor.
std::optional<Tile> tileIn(Dialect dialect, QChar symbol);

/// Empty if the dialect cannot show the tile.
std::optional<char> symbolIn(Dialect dialect, Tile tile);

} // namespace sokoscope
