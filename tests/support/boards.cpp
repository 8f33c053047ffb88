#include "support/boards.h"

namespace sokoscope::test {

Grid gridOf(std::string_view rows, std::string_view boxLabels, std::string_view exitLabels) {
    const int width = int(rows.find('/'));
    Grid grid(width, int(rows.size() + 1) / (width + 1));
    for (const Cell cell : grid.area()) {
        const Tile tile = tileOf(rows[cell.y() * (width + 1) + cell.x()]).value();
        std::string_view& labels = tile == Tile::Box ? boxLabels : exitLabels;
        grid.setTile(cell, tile);
        if (carriesLabel(tile) && !labels.empty()) {
            grid.setLabel(cell, Label::of(labels.substr(0, 1)).value());
            labels.remove_prefix(1);
        }
    }
    return grid;
}

Board boardOf(std::string_view rows, std::string_view boxLabels, std::string_view exitLabels) {
    return toBoard(gridOf(rows, boxLabels, exitLabels)).value();
}

std::string rowsOf(const Grid& grid) {
    std::string rows;
    for (const Cell cell : grid.area()) {
        if (cell.x() == 0 && cell.y() > 0)
            rows += '/';
        rows += symbolOf(grid.tile(cell));
    }
    return rows;
}

std::string rowsOf(const Board& board) {
    return rowsOf(toGrid(board));
}

} // namespace sokoscope::test
