#include "features/editor/grid_edits.h"

#include "formats/maps/map_values.h"

#include <vector>

namespace sokoscope {

namespace {

Bitboard cellsLabelled(const Grid& grid, Bitboard among, const Label& label) {
    Bitboard found;
    for (const Cell cell : among)
        if (grid.label(cell) == label)
            found.set(cell);
    return found;
}

bool isRealLabel(const Label& label) {
    return !label.isBlank() && !label.isUnread();
}

Label freeDigit(const Grid& grid) {
    for (int digit = 1; digit <= 9; ++digit)
        if (cellsLabelled(grid, grid.area(), Label::digit(digit)).none())
            return Label::digit(digit);
    return Label::digit(0);
}

} // namespace

QRect spanOf(Cell a, Cell b) {
    return QRect::span(pointOfCell(a), pointOfCell(b));
}

Bitboard cellsIn(const QRect& rect) {
    const QRect within = rect & QRect(0, 0, maxWidth, maxHeight);
    // Intersecting turns an inside-out rectangle into a real one.
    return rect.isEmpty() || within.isEmpty()
               ? Bitboard()
               : Bitboard::rectangle(within.left(), within.top(), within.right(), within.bottom());
}

Bitboard lineCells(Cell from, Cell to) {
    const int across = std::abs(to.x() - from.x());
    const int down = std::abs(to.y() - from.y());
    Bitboard cells{from};
    for (int x = 0, y = 0; x < across || y < down;) {
        const bool sideways = (1 + 2 * x) * down < (1 + 2 * y) * across;
        ++(sideways ? x : y);
        cells.set({from.x() + (to.x() > from.x() ? x : -x), from.y() + (to.y() > from.y() ? y : -y)});
    }
    return cells;
}

Bitboard frameCells(const QRect& rect) {
    return cellsIn(rect) - cellsIn(rect.adjusted(1, 1, -1, -1));
}

Bitboard floodCells(const Grid& grid, Cell seed) {
    if (!grid.interior().has(seed))
        return {seed};
    const Bitboard alike = grid.cellsWith(grid.tile(seed)) & grid.interior();
    Bitboard reached{seed};
    for (Bitboard fresh = reached; fresh.any(); reached |= fresh)
        fresh = (fresh.neighbours() & alike) - reached;
    return reached;
}

void placeTile(Grid& grid, Cell cell, Tile tile) {
    const Tile before = grid.tile(cell);
    if (holdsCar(tile))
        grid = withoutCar(grid);
    if ((tile == Tile::Car && holdsExit(before)) || (tile == Tile::Exit && holdsCar(before)))
        tile = Tile::CarOnExit;
    if (holdsExit(tile) != holdsExit(before))
        grid.setLabel(cell, {});
    grid.setTile(cell, tile);
}

void placeTiles(Grid& grid, Bitboard cells, Tile tile) {
    for (const Cell cell : cells& grid.area())
        placeTile(grid, cell, tile);
}

bool holdsPiece(const Grid& grid, Cell cell) {
    return grid.tile(cell) != Tile::Floor && grid.tile(cell) != Tile::Wall;
}

bool movePiece(Grid& grid, Cell from, Cell to) {
    const Tile piece = holdsCar(grid.tile(from)) ? Tile::Car : grid.tile(from);
    const Tile there = grid.tile(to);
    const bool shares =
        (piece == Tile::Car && there == Tile::Exit) || (piece == Tile::Exit && there == Tile::Car);
    if (!holdsPiece(grid, from) || (there != Tile::Floor && !shares))
        return false;
    const Label label = grid.label(from);
    grid.setTile(from, grid.tile(from) == Tile::CarOnExit ? Tile::Exit : Tile::Floor);
    grid.setTile(to, shares ? Tile::CarOnExit : piece);
    if (piece != Tile::Car)
        grid.setLabel(to, label);
    return true;
}

bool pairLabels(Grid& grid, Cell from, Cell to) {
    const Bitboard boxes = grid.cellsWith(Tile::Box);
    const Bitboard exits = grid.exitCells();
    if (!(boxes.has(from) && exits.has(to)) && !(exits.has(from) && boxes.has(to)))
        return false;
    const Label givenUp = grid.label(to);
    const Label label = isRealLabel(grid.label(from)) ? grid.label(from)
                        : isRealLabel(givenUp)        ? givenUp
                                                      : freeDigit(grid);
    const Bitboard rivals = cellsLabelled(grid, boxes.has(to) ? boxes : exits, label) - Bitboard{to};
    grid.setLabel(from, label);
    grid.setLabel(to, label);
    const Bitboard partners = cellsLabelled(grid, boxes.has(from) ? boxes : exits, label);
    if (rivals.count() >= partners.count())
        grid.setLabel(rivals.first(), givenUp);
    return true;
}

void shuffleLabels(Grid& grid, Random& random) {
    const Grid before = grid;
    const Bitboard boxes = grid.cellsWith(Tile::Box);
    std::vector<Label> labels;
    for (const Cell box : boxes) {
        if (!isRealLabel(grid.label(box)))
            grid.setLabel(box, freeDigit(grid));
        labels.push_back(grid.label(box));
    }
    labels.resize(grid.exitCells().count());
    // A deal that changes nothing would look like a command that failed.
    constexpr int attempts = 32;
    for (int attempt = 0; attempt == 0 || (attempt < attempts && grid == before); ++attempt) {
        random.shuffle(labels);
        auto next = labels.begin();
        for (const Cell exit : grid.exitCells())
            grid.setLabel(exit, *next++);
    }
}

void clearLabels(Grid& grid) {
    for (const Cell cell : grid.area())
        grid.setLabel(cell, {});
}

} // namespace sokoscope
