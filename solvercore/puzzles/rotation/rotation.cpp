#include "puzzles/rotation/rotation.h"

#include "puzzles/dice.h"

#include <algorithm>

namespace sokoscope::puzzles {

Rotation Rotation::inOrder() {
    Rotation position;
    for (int cell = 0; cell < cellCount; ++cell)
        position.cells[cell] = cell / 8 + 1;
    return position;
}

int Rotation::countOf(int digit) const {
    return static_cast<int>(std::count(cells.begin(), cells.end(), digit));
}

bool Rotation::isRegular() const {
    return countOf(1) == 8 && countOf(2) == 8 && countOf(3) == 8;
}

bool Rotation::isSolvable() const {
    return std::any_of(cells.begin(), cells.end(), [this](int digit) { return countOf(digit) >= 8; });
}

std::optional<PositionFault> Rotation::fault() const {
    for (const int digit : cells) {
        if (digit < 1 || digit > highestDigit)
            return PositionFault{PositionFault::Code::DigitOutOfRange, digit};
    }
    return std::nullopt;
}

bool Rotation::isSolved() const {
    return std::all_of(centre.begin(), centre.end(),
                       [this](int cell) { return cells[cell] == centreDigit(); });
}

MoveFault Rotation::play(std::string_view move) {
    if (move.size() != 1 || move[0] < 'A' || move[0] >= 'A' + moveCount)
        return MoveFault::NotAMove;
    const std::array<int, side>& line = lines[move[0] - 'A'];
    for (int place = 1; place < side; ++place)
        std::swap(cells[line[place - 1]], cells[line[place]]);
    return MoveFault::None;
}

Rotation scrambledRotation(std::uint64_t seed) {
    Rotation position = Rotation::inOrder();
    Dice(seed).shuffle(position.cells);
    return position;
}

} // namespace sokoscope::puzzles
