#pragma once

#include "formats/sets/contest_set.h"
#include "support/boards.h"

#include <initializer_list>
#include <utility>

namespace sokoscope::test {

/// An open 16×12 room with the car at (1, 6), and those tiles.
inline Level levelWith(LevelKind kind, std::initializer_list<std::pair<Cell, Tile>> tiles) {
    Level level{.kind = kind};
    level.map.grid.setTile({1, 6}, Tile::Car);
    for (const auto& [cell, tile] : tiles)
        level.map.grid.setTile(cell, tile);
    return level;
}

/// One box, two cells from its exit, straight ahead of the car.
inline Level straightLevel() {
    return levelWith(LevelKind::Any, {{{3, 6}, Tile::Box}, {{5, 6}, Tile::Exit}});
}

inline Level fairLevel() {
    return levelWith(LevelKind::Labels,
                     {{{3, 4}, Tile::Box}, {{3, 8}, Tile::Box}, {{6, 4}, Tile::Exit}, {{8, 8}, Tile::Exit}});
}

/// The box against the top wall can reach only the exit on that row.
inline Level unfairLevel() {
    return levelWith(LevelKind::Labels,
                     {{{3, 1}, Tile::Box}, {{3, 8}, Tile::Box}, {{6, 1}, Tile::Exit}, {{8, 8}, Tile::Exit}});
}

/// A wall from top to bottom stands between the box and its exit.
inline Level bombLevel() {
    Level level =
        levelWith(LevelKind::Bombs, {{{3, 4}, Tile::Box}, {{5, 6}, Tile::Bomb}, {{11, 6}, Tile::Exit}});
    for (int y = 1; y < maxHeight - 1; ++y)
        level.map.grid.setTile({8, y}, Tile::Wall);
    return level;
}

inline ContestSet smallSet() {
    return {"Spring", {straightLevel(), fairLevel(), bombLevel()}};
}

} // namespace sokoscope::test
