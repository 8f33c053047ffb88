#include "rules/board.h"

namespace sokoscope {

namespace {

Bitboard cellsOf(const auto& things) {
    Bitboard cells;
    for (const auto& thing : things)
        if (thing.present)
            cells.set(thing.cell);
    return cells;
}

std::optional<int> numberAt(const auto& things, Cell cell) {
    for (int number = 0; number < things.size(); ++number)
        if (things[number].present && things[number].cell == cell)
            return number;
    return std::nullopt;
}

} // namespace

Bitboard Board::boxCells() const {
    return cellsOf(boxes);
}

Bitboard Board::exitCells() const {
    return cellsOf(exits);
}

Bitboard Board::bombCells() const {
    return cellsOf(bombs);
}

std::optional<int> Board::boxAt(Cell cell) const {
    return numberAt(boxes, cell);
}

std::optional<int> Board::exitAt(Cell cell) const {
    return numberAt(exits, cell);
}

std::optional<int> Board::bombAt(Cell cell) const {
    return numberAt(bombs, cell);
}

bool Board::hasLabels() const {
    const auto labelled = [](const Target& target) { return !target.label.isBlank(); };
    return std::any_of(boxes.begin(), boxes.end(), labelled) ||
           std::any_of(exits.begin(), exits.end(), labelled);
}

} // namespace sokoscope
