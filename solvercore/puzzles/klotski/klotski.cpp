#include "puzzles/klotski/klotski.h"

#include "puzzles/sliding.h"

#include <algorithm>
#include <bitset>
#include <utility>

namespace sokoscope::puzzles {

Klotski Klotski::fromRows(std::string_view text, KlotskiMetric metric) {
    Klotski position{.metric = metric};
    position.cells.fill(empty);
    std::size_t cell = 0;
    for (const char symbol : text) {
        if (symbol != '/' && cell < position.cells.size())
            position.cells[cell++] = symbol;
    }
    return position;
}

std::optional<KlotskiPiece> Klotski::piece(char name) const {
    int left = columns;
    int top = rows;
    int right = -1;
    int bottom = -1;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (cells[cell] != name)
            continue;
        left = std::min(left, cell % columns);
        right = std::max(right, cell % columns);
        top = std::min(top, cell / columns);
        bottom = cell / columns;
    }
    if (name == empty || right < 0)
        return std::nullopt;
    return KlotskiPiece{name, top * columns + left, right - left + 1, bottom - top + 1};
}

std::vector<KlotskiPiece> Klotski::pieces() const {
    std::vector<KlotskiPiece> found;
    for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
        if (std::find(cells.begin(), cell, *cell) != cell)
            continue;
        if (const std::optional<KlotskiPiece> first = piece(*cell))
            found.push_back(*first);
    }
    return found;
}

std::optional<std::string> Klotski::route(char name, int target) const {
    const std::optional<KlotskiPiece> moving = piece(name);
    if (!moving)
        return std::nullopt;
    std::vector<std::pair<int, std::string>> queue{{moving->cell, {}}};
    std::bitset<cellCount> seen;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [cell, steps] = queue[next];
        if (cell == target)
            return steps;
        for (const char letter : slideLetters) {
            const std::optional<int> beside = cellBeside(cell, letter, rows);
            if (!beside || seen[*beside])
                continue;
            seen.set(*beside);
            if (Klotski(*this).place({name, *beside, moving->width, moving->height}) == MoveFault::None)
                queue.emplace_back(*beside, steps + letter);
        }
    }
    return std::nullopt;
}

void Klotski::remove(char name) {
    std::replace(cells.begin(), cells.end(), name, empty);
}

MoveFault Klotski::place(const KlotskiPiece& piece) {
    if (piece.cell % columns + piece.width > columns || piece.cell / columns + piece.height > rows)
        return MoveFault::OffTheBoard;
    Klotski placed = *this;
    placed.remove(piece.name);
    for (int part = 0; part < piece.width * piece.height; ++part) {
        char& cell = placed.cells[piece.cell + part / piece.width * columns + part % piece.width];
        if (std::exchange(cell, piece.name) != empty)
            return MoveFault::Blocked;
    }
    *this = placed;
    return MoveFault::None;
}

std::optional<PositionFault> Klotski::fault() const {
    using Code = PositionFault::Code;
    std::string big;
    for (const KlotskiPiece& each : pieces()) {
        const char name = each.name;
        if (!(name >= 'A' && name <= 'Z') && !(name >= 'a' && name <= 'z'))
            return PositionFault{Code::BadPieceName, name};
        if (each.width > 2 || each.height > 2 ||
            std::count(cells.begin(), cells.end(), name) != each.width * each.height)
            return PositionFault{Code::BadPieceShape, name};
        if (each.isBig())
            big += name;
    }
    if (big.size() > 1)
        return PositionFault{Code::SeveralBigPieces, big[0], big[1]};
    if (big.empty())
        return PositionFault{Code::NoBigPiece};
    return std::nullopt;
}

bool Klotski::isSolved() const {
    const std::optional<KlotskiPiece> atExit = piece(cells[exitCell]);
    return atExit && atExit->isBig() && atExit->cell == exitCell;
}

MoveFault Klotski::play(std::string_view move) {
    if (move.size() < 2 || !std::all_of(move.begin() + 1, move.end(), isSlideLetter))
        return MoveFault::NotAMove;
    std::optional<KlotskiPiece> moving = piece(move[0]);
    if (!moving)
        return MoveFault::NoSuchPiece;
    Klotski played = *this;
    for (const char letter : move.substr(1)) {
        const std::optional<int> beside = cellBeside(moving->cell, letter, rows);
        if (!beside)
            return MoveFault::OffTheBoard;
        moving->cell = *beside;
        if (const MoveFault refusal = played.place(*moving); refusal != MoveFault::None)
            return refusal;
    }
    *this = played;
    return MoveFault::None;
}

} // namespace sokoscope::puzzles
