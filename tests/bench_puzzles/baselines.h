#pragma once

#include "puzzles/fifteen/fifteen_space.h"
#include "puzzles/klotski/klotski.h"

#include <cstdlib>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

namespace sokoscope::puzzles {

/// The 15-puzzle with the textbook estimate, kept up to date move by move. The goal has the blank first.
struct ManhattanSpace {
    using Move = FifteenSpace::Move;

    struct State {
        FifteenSpace::State tiles;
        int distance;
    };

    static int between(int one, int other) {
        return std::abs(one % 4 - other % 4) + std::abs(one / 4 - other / 4);
    }

    static State stateOf(const Fifteen& position) {
        State state{FifteenSpace::stateOf(position), 0};
        for (int tile = 1; tile < Fifteen::cellCount; ++tile)
            state.distance += between(position.cellOf(tile), tile);
        return state;
    }

    static std::uint64_t key(State state) { return state.tiles; }

    static bool isGoal(State state) { return state.distance == 0; }

    static bool anyMove(State state, auto visit) { return FifteenSpace::anyMove(state.tiles, visit); }

    static State apply(State state, Move move) {
        const int tile = FifteenSpace::tileAt(state.tiles, move.tile);
        return {FifteenSpace::apply(state.tiles, move),
                state.distance + between(move.blank, tile) - between(move.tile, tile)};
    }

    static bool undoes(Move move, Move previous) { return FifteenSpace::undoes(move, previous); }

    static int estimate(State state) { return state.distance; }
};

/// The fewest single steps, by a textbook search: the plain rules, and a set of strings of shapes.
inline int textbookKlotskiSteps(const Klotski& start) {
    std::array<char, 128> shapes{};
    const std::vector<KlotskiPiece> pieces = start.pieces();
    for (const KlotskiPiece& piece : pieces)
        shapes[static_cast<unsigned char>(piece.name)] = static_cast<char>(2 * piece.width + piece.height);
    std::unordered_set<std::string> seen;
    std::vector<Klotski> layer{start};
    for (int depth = 0; !layer.empty(); ++depth) {
        for (const Klotski& position : std::exchange(layer, {})) {
            if (position.isSolved())
                return depth;
            for (const KlotskiPiece& piece : pieces) {
                for (const char letter : slideLetters) {
                    Klotski moved = position;
                    if (moved.play(std::string{piece.name, letter}) != MoveFault::None)
                        continue;
                    std::string key;
                    for (const char cell : moved.cells)
                        key += shapes[static_cast<unsigned char>(cell)];
                    if (seen.insert(key).second)
                        layer.push_back(moved);
                }
            }
        }
    }
    return -1;
}

} // namespace sokoscope::puzzles
