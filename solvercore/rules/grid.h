#pragma once

#include "rules/board.h"

namespace sokoscope {

enum class Tile : std::uint8_t { Floor, Wall, Car, Box, Exit, Bomb, CarOnExit };

char symbolOf(Tile tile);
std::optional<Tile> tileOf(char symbol);

constexpr bool holdsCar(Tile tile) {
    return tile == Tile::Car || tile == Tile::CarOnExit;
}

constexpr bool holdsExit(Tile tile) {
    return tile == Tile::Exit || tile == Tile::CarOnExit;
}

constexpr bool carriesLabel(Tile tile) {
    return tile == Tile::Box || holdsExit(tile);
}

/// A map as it is drawn or typed. Unlike a Board it may have faults.
class Grid {
public:
    /// An empty room with its border. Sizes run from 3×3 to 16×12.
    explicit Grid(int width = maxWidth, int height = maxHeight);

    int width() const { return m_width; }

    int height() const { return m_height; }

    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < m_width && y < m_height; }

    Bitboard area() const { return Bitboard::rectangle(0, 0, m_width - 1, m_height - 1); }

    Bitboard interior() const { return Bitboard::rectangle(1, 1, m_width - 2, m_height - 2); }

    Tile tile(Cell cell) const { return m_tiles[cell.index()]; }

    const Label& label(Cell cell) const { return m_labels[cell.index()]; }

    /// The cell's label goes if the new tile cannot carry one.
    void setTile(Cell cell, Tile tile);

    /// Does nothing where there is neither box nor exit.
    void setLabel(Cell cell, const Label& label);

    Bitboard cellsWith(Tile tile) const;

    Bitboard carCells() const { return cellsWith(Tile::Car) | cellsWith(Tile::CarOnExit); }

    Bitboard exitCells() const { return cellsWith(Tile::Exit) | cellsWith(Tile::CarOnExit); }

    Bitboard targetCells(TargetKind kind) const {
        return kind == TargetKind::Box ? cellsWith(Tile::Box) : exitCells();
    }

    bool operator==(const Grid&) const = default;

private:
    int m_width;
    int m_height;
    std::array<Tile, cellCount> m_tiles{};
    std::array<Label, cellCount> m_labels{};
};

enum class GridFaultCode : std::uint8_t {
    HoleInBorder,
    NoCar,
    SeveralCars,
    TooManyBoxes,
    TooManyBombs,
    CountsDiffer
};

struct GridFault {
    GridFaultCode code = GridFaultCode::HoleInBorder;
    Bitboard cells;
};

/// What keeps a grid from being played.
FixedVector<GridFault, 6> faultsOf(const Grid& grid);

/// Empty if the grid has faults. If it has any label, the blank ones count as unread.
std::optional<Board> toBoard(const Grid& grid);

/// A box or bomb that stands on an exit hides it.
Grid toGrid(const Board& board);

/// Where the car starts on a map that has none: (1, 6), or the nearest floor cell of column 1.
std::optional<Cell> defaultCarCell(const Grid& grid);

} // namespace sokoscope
