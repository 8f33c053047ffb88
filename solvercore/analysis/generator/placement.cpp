#include "analysis/generator/placement.h"

#include "analysis/design/regions.h"

namespace sokoscope {

namespace {

Bitboard objectCells(const Grid& grid) {
    return grid.interior() - grid.cellsWith(Tile::Floor) - grid.cellsWith(Tile::Wall);
}

/// A wish that is dropped if nothing meets it.
Bitboard preferring(const Bitboard& cells, const Bitboard& wished) {
    return (cells & wished).any() ? cells & wished : cells;
}

} // namespace

Placement::Placement(const Site& site, const Grid& drawn, bool hasBombs)
    : m_start(drawn), m_hasBombs(hasBombs), m_sealed(site.sealedFloor()) {
    Site asDrawn = site;
    asDrawn.walls = drawn.cellsWith(Tile::Wall) & drawn.interior();
    m_drawnPockets = asDrawn.sealedFloor();
    for (const Cell cell : site.walls)
        m_start.setTile(cell, Tile::Wall);
    if (drawn.carCells().none())
        m_start.setTile(site.car, Tile::Car);

    const Bitboard floor = site.floor();
    const Bitboard border = drawn.area() - drawn.interior();
    for (const Direction direction : allDirections) {
        const Bitboard floorBehind = floor & floor.shifted(direction);
        m_pushable |= (floorBehind & floor.shifted(opposite(direction))) - border.neighbours();
        m_arrivals |= floor & floorBehind.shifted(direction);
    }
    for (const Cell cell : floor)
        if ((Bitboard::of(cell).neighbours() & floor).count() <= 2)
            m_nooks.set(cell);
}

std::optional<Grid> Placement::populate(const GeneratorOptions& options, Random& random) const {
    Grid grid = m_start;
    const std::array<std::pair<Tile, int>, 3> missing{{
        {Tile::Exit, options.boxes - grid.exitCells().count()},
        {Tile::Box, options.boxes - grid.cellsWith(Tile::Box).count()},
        {Tile::Bomb, options.bombs - grid.cellsWith(Tile::Bomb).count()},
    }};
    for (const auto& [tile, count] : missing)
        for (int placed = 0; placed < count; ++placed)
            if (!place(grid, tile, random))
                return std::nullopt;
    return grid;
}

std::optional<Grid> Placement::vary(Grid grid, const Bitboard& suspects, Random& random) const {
    const Bitboard added = objectCells(grid) - objectCells(m_start);
    if (added.none())
        return std::nullopt;
    // The object at fault is often not the one that a proof names, so the others get their turn too.
    const Cell cell = randomCell(random.below(3) == 0 ? added : preferring(added, suspects), random);
    const Tile tile = grid.tile(cell);
    grid.setTile(cell, Tile::Floor);
    return place(grid, tile, random) ? std::optional(grid) : std::nullopt;
}

bool Placement::place(Grid& grid, Tile tile, Random& random) const {
    const Bitboard spots = spotsFor(tile, grid, random);
    if (spots.none())
        return false;
    grid.setTile(randomCell(spots, random), tile);
    return true;
}

Bitboard Placement::spotsFor(Tile tile, const Grid& grid, Random& random) const {
    const Bitboard objects = objectCells(grid);
    // Floor that the drawing itself walls in may be scenery, which no bomb is meant to open.
    const bool usesPockets = m_drawnPockets.any() && m_hasBombs && random.below(2) == 0;
    const Bitboard shunned = usesPockets ? Bitboard() : m_drawnPockets;
    const Bitboard vacant = grid.cellsWith(Tile::Floor) - shunned;
    const Bitboard uncrowded = vacant - objects.neighbours();
    if (tile == Tile::Bomb)
        return preferring(preferring(vacant - m_sealed, m_pushable), uncrowded);

    // A closed chamber is there to hold something.
    Bitboard emptyChambers;
    for (const Bitboard& chamber : regionsOf(m_sealed - shunned))
        if ((chamber & objects).none())
            emptyChambers |= chamber;
    if (tile == Tile::Box) {
        const Bitboard spots = preferring(preferring(vacant, m_pushable), emptyChambers);
        return preferring(spots, uncrowded);
    }
    if (emptyChambers.any())
        return emptyChambers;
    const Bitboard spots = preferring(preferring(vacant - m_sealed, m_arrivals), uncrowded);
    return random.below(2) == 0 ? preferring(spots, m_nooks) : spots;
}

} // namespace sokoscope
