#include "puzzles/fifteen/fifteen.h"

#include "puzzles/dice.h"
#include "puzzles/sliding.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <vector>

namespace sokoscope::puzzles {

Fifteen Fifteen::solved(FifteenGoal goal) {
    Fifteen position{.goal = goal};
    for (int cell = 0; cell < cellCount; ++cell)
        position.tiles[cell] = goal == FifteenGoal::BlankFirst ? cell : (cell + 1) % cellCount;
    return position;
}

int Fifteen::cellOf(int tile) const {
    return static_cast<int>(std::find(tiles.begin(), tiles.end(), tile) - tiles.begin());
}

std::optional<PositionFault> Fifteen::fault() const {
    for (const int tile : tiles) {
        if (tile < 0 || tile >= cellCount)
            return PositionFault{PositionFault::Code::TileOutOfRange, tile};
    }
    for (int cell = 0; cell < cellCount; ++cell) {
        if (cellOf(tiles[cell]) == cell)
            continue;
        int missing = 0;
        while (cellOf(missing) < cellCount)
            ++missing;
        return PositionFault{PositionFault::Code::TileRepeated, tiles[cell], missing};
    }
    return std::nullopt;
}

bool Fifteen::isSolved() const {
    return *this == solved(goal);
}

MoveFault Fifteen::play(std::string_view move) {
    if (move.size() != 1 || !isSlideLetter(move[0]))
        return MoveFault::NotAMove;
    const int blank = cellOf(0);
    const std::optional<int> target = cellBeside(blank, move[0], side);
    if (!target)
        return MoveFault::OffTheBoard;
    std::swap(tiles[blank], tiles[*target]);
    return MoveFault::None;
}

FifteenParity parityOf(const Fifteen& position) {
    FifteenParity parity;
    for (int later = 0; later < Fifteen::cellCount; ++later) {
        for (int earlier = 0; earlier < later; ++earlier)
            parity.inversions +=
                position.tiles[later] != 0 && position.tiles[earlier] > position.tiles[later];
    }
    const int goalRow = Fifteen::solved(position.goal).cellOf(0) / Fifteen::side;
    parity.blankRows = std::abs(position.cellOf(0) / Fifteen::side - goalRow);
    return parity;
}

Fifteen scrambledFifteen(FifteenGoal goal, std::uint64_t seed) {
    Fifteen position = Fifteen::solved(goal);
    Dice(seed).shuffle(position.tiles);
    // Swapping two given tiles pairs each unsolvable position with one solvable one, so this stays uniform.
    if (!parityOf(position).solvable())
        std::swap(position.tiles[position.cellOf(1)], position.tiles[position.cellOf(2)]);
    return position;
}

Fifteen scrambledFifteen(FifteenGoal goal, std::uint64_t seed, int moves) {
    Dice dice(seed);
    std::vector<Fifteen> walk{Fifteen::solved(goal)};
    std::set<decltype(Fifteen::tiles)> visited{walk.back().tiles};
    while (static_cast<int>(walk.size()) <= moves) {
        std::vector<Fifteen> choices;
        for (const char letter : slideLetters) {
            Fifteen next = walk.back();
            if (next.play({&letter, 1}) == MoveFault::None && !visited.contains(next.tiles))
                choices.push_back(next);
        }
        if (choices.empty()) {
            walk.pop_back();
            continue;
        }
        walk.push_back(choices[dice.below(choices.size())]);
        visited.insert(walk.back().tiles);
    }
    return walk.back();
}

} // namespace sokoscope::puzzles
