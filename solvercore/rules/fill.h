// Spreading a set of cells over a whole board at once, with shifts and masks in place of a queue.
// Every `open` set lies inside the border, so nothing wraps from one row to the next.

#pragma once

#include "rules/bitboard.h"

#include <type_traits>

namespace sokoscope {

/// `from`, and every cell reached from it by going straight on through `open`.
template <Direction Dir>
constexpr Bitboard slide(const Bitboard& from, const Bitboard& open) {
    auto cells = from.words();
    const auto& pass = open.words();
    const auto fill = [&](int word) {
        std::uint64_t& reached = cells[word];
        std::uint64_t through = pass[word];
        if constexpr (Dir == Direction::Right) {
            // The carry of an addition runs along a row of open cells.
            const std::uint64_t entered = reached << 1 & through;
            reached |= entered | (((through + entered) ^ through) & through);
        } else if constexpr (Dir == Direction::Left) {
            reached |= reached >> 1 & through;
            through &= through >> 1;
            reached |= reached >> 2 & through;
            through &= through >> 2;
            reached |= reached >> 4 & through;
            through &= through >> 4;
            reached |= reached >> 8 & through;
        } else if constexpr (Dir == Direction::Down) {
            reached |= word > 0 ? cells[word - 1] >> 48 & through : 0;
            reached |= reached << 16 & through;
            reached |= reached << 32 & through & through << 16;
        } else {
            reached |= word < 2 ? cells[word + 1] << 48 & through : 0;
            reached |= reached >> 16 & through;
            reached |= reached >> 32 & through & through >> 16;
        }
    };
    fill(Dir == Direction::Up ? 2 : 0);
    fill(1);
    fill(Dir == Direction::Up ? 0 : 2);
    return Bitboard::fromWords(cells[0], cells[1], cells[2]);
}

constexpr Bitboard slide(Direction direction, const Bitboard& from, const Bitboard& open) {
    switch (direction) {
    case Direction::Up: return slide<Direction::Up>(from, open);
    case Direction::Right: return slide<Direction::Right>(from, open);
    case Direction::Down: return slide<Direction::Down>(from, open);
    case Direction::Left: break;
    }
    return slide<Direction::Left>(from, open);
}

/// Calls `visit` with each direction as a compile-time constant, so that shifts and slides inline.
constexpr void forEachDirection(auto&& visit) {
    visit(std::integral_constant<Direction, Direction::Up>{});
    visit(std::integral_constant<Direction, Direction::Right>{});
    visit(std::integral_constant<Direction, Direction::Down>{});
    visit(std::integral_constant<Direction, Direction::Left>{});
}

/// `from`, and every cell joined to it through `open`.
Bitboard flood(Bitboard from, const Bitboard& open);

} // namespace sokoscope
