#include "rules/grid.h"

#include <cstdlib>

namespace sokoscope {

namespace {

constexpr std::string_view tileSymbols = "-#@$.*+";

} // namespace

char symbolOf(Tile tile) {
    return tileSymbols[static_cast<std::size_t>(tile)];
}

std::optional<Tile> tileOf(char symbol) {
    const std::size_t found = tileSymbols.find(symbol);
    return found == std::string_view::npos ? std::nullopt : std::optional(static_cast<Tile>(found));
}

Grid::Grid(int width, int height) : m_width(width), m_height(height) {
    assert(width >= minSide && width <= maxWidth && height >= minSide && height <= maxHeight);
    for (const Cell cell : area() - interior())
        setTile(cell, Tile::Wall);
}

void Grid::setTile(Cell cell, Tile tile) {
    m_tiles[cell.index()] = tile;
    if (!carriesLabel(tile))
        m_labels[cell.index()] = {};
}

void Grid::setLabel(Cell cell, const Label& label) {
    if (carriesLabel(tile(cell)))
        m_labels[cell.index()] = label;
}

Bitboard Grid::cellsWith(Tile tile) const {
    Bitboard cells;
    for (const Cell cell : area())
        if (m_tiles[cell.index()] == tile)
            cells.set(cell);
    return cells;
}

FixedVector<GridFault, 6> faultsOf(const Grid& grid) {
    const Bitboard holes = grid.area() - grid.interior() - grid.cellsWith(Tile::Wall);
    const Bitboard cars = grid.carCells();
    const Bitboard boxes = grid.cellsWith(Tile::Box);
    const Bitboard exits = grid.exitCells();
    const Bitboard bombs = grid.cellsWith(Tile::Bomb);

    FixedVector<GridFault, 6> faults;
    if (holes.any())
        faults.push_back({GridFaultCode::HoleInBorder, holes});
    if (cars.count() != 1)
        faults.push_back({cars.none() ? GridFaultCode::NoCar : GridFaultCode::SeveralCars, cars});
    if (boxes.count() > maxBoxes)
        faults.push_back({GridFaultCode::TooManyBoxes, boxes});
    if (bombs.count() > maxBombs)
        faults.push_back({GridFaultCode::TooManyBombs, bombs});
    if (boxes.count() != exits.count())
        faults.push_back({GridFaultCode::CountsDiffer, boxes.count() > exits.count() ? boxes : exits});
    return faults;
}

std::optional<Board> toBoard(const Grid& grid) {
    if (!faultsOf(grid).empty())
        return std::nullopt;
    Board board;
    board.width = grid.width();
    board.height = grid.height();
    board.walls = grid.cellsWith(Tile::Wall);
    board.car = grid.carCells().first();
    for (const Cell cell : grid.cellsWith(Tile::Box))
        board.boxes.push_back({cell, grid.label(cell)});
    for (const Cell cell : grid.exitCells())
        board.exits.push_back({cell, grid.label(cell)});
    for (const Cell cell : grid.cellsWith(Tile::Bomb))
        board.bombs.push_back({cell});
    if (board.hasLabels())
        for (auto* targets : {&board.boxes, &board.exits})
            for (Target& target : *targets)
                if (target.label.isBlank())
                    target.label = Label::unread();
    return board;
}

Grid toGrid(const Board& board) {
    Grid grid(board.width, board.height);
    const auto place = [&grid](const auto& targets, Tile tile) {
        for (const Target& target : targets) {
            if (target.present) {
                grid.setTile(target.cell, tile);
                grid.setLabel(target.cell, target.label);
            }
        }
    };
    for (const Cell cell : board.walls)
        grid.setTile(cell, Tile::Wall);
    place(board.exits, Tile::Exit);
    place(board.boxes, Tile::Box);
    for (const Cell cell : board.bombCells())
        grid.setTile(cell, Tile::Bomb);
    grid.setTile(board.car, board.exitAt(board.car) ? Tile::CarOnExit : Tile::Car);
    return grid;
}

std::optional<Cell> defaultCarCell(const Grid& grid) {
    constexpr int usualRow = 6;
    std::optional<Cell> nearest;
    for (int y = 1; y < grid.height() - 1; ++y)
        if (grid.tile({1, y}) == Tile::Floor &&
            (!nearest || std::abs(y - usualRow) < std::abs(nearest->y() - usualRow)))
            nearest = Cell(1, y);
    return nearest;
}

} // namespace sokoscope
