#pragma once

#include "puzzles/fifteen/fifteen.h"
#include "puzzles/sliding.h"

#include <bit>

namespace sokoscope::puzzles {

struct BlankMove {
    std::uint8_t blank; ///< Where the blank was, and the tile goes.
    std::uint8_t tile;  ///< Where the tile was.
    char letter;
};

struct BlankMoves {
    std::array<BlankMove, 4> moves;
    int count;
};

inline constexpr auto movesByBlank = [] {
    std::array<BlankMoves, Fifteen::cellCount> table{};
    for (std::uint8_t blank = 0; blank < Fifteen::cellCount; ++blank) {
        for (const char letter : slideLetters) {
            if (const std::optional<int> tile = cellBeside(blank, letter, Fifteen::side))
                table[blank].moves[table[blank].count++] = {blank, static_cast<std::uint8_t>(*tile), letter};
        }
    }
    return table;
}();

/// The 15-puzzle with no heuristic.
class FifteenSpace {
public:
    using State = std::uint64_t; ///< Four bits for each cell.
    using Move = BlankMove;

    explicit FifteenSpace(FifteenGoal goal) : m_goal(stateOf(Fifteen::solved(goal))) {}

    static State stateOf(const Fifteen& position) {
        State state = 0;
        for (int cell = 0; cell < Fifteen::cellCount; ++cell)
            state |= static_cast<State>(position.tiles[cell]) << (4 * cell);
        return state;
    }

    static Fifteen positionOf(State state, FifteenGoal goal) {
        Fifteen position{.goal = goal};
        for (int cell = 0; cell < Fifteen::cellCount; ++cell)
            position.tiles[cell] = tileAt(state, cell);
        return position;
    }

    static int tileAt(State state, int cell) { return static_cast<int>(state >> (4 * cell) & 15); }

    static std::uint64_t key(State state) { return state; }

    bool isGoal(State state) const { return state == m_goal; }

    static bool anyMove(State state, auto visit) {
        constexpr State ones = 0x1111111111111111;
        // Only a nibble that is 0 borrows, so the lowest bit left marks the blank.
        const BlankMoves& choices = movesByBlank[std::countr_zero((state - ones) & ~state & (ones << 3)) / 4];
        for (int choice = 0; choice < choices.count; ++choice) {
            if (visit(choices.moves[choice]))
                return true;
        }
        return false;
    }

    static State apply(State state, Move move) {
        const auto tile = static_cast<State>(tileAt(state, move.tile));
        return state ^ (tile << (4 * move.tile)) ^ (tile << (4 * move.blank));
    }

    static bool undoes(Move move, Move previous) { return move.tile == previous.blank; }

    void forEachGoal(auto visit) const { visit(m_goal); }

private:
    State m_goal;
};

} // namespace sokoscope::puzzles
