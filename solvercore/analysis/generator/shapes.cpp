#include "analysis/generator/shapes.h"

#include <algorithm>

namespace sokoscope {

namespace {

bool isHorizontal(Direction direction) {
    return direction == Direction::Left || direction == Direction::Right;
}

Direction randomBend(Direction direction, Random& random) {
    return allDirections[(indexOf(direction) + 1 + 2 * random.below(2)) % 4];
}

/// A rectangle of the given size, or as much of it as the board holds.
Bitboard randomRectangle(const Site& site, int width, int height, Random& random) {
    width = std::min(width, site.width - 2);
    height = std::min(height, site.height - 2);
    const int left = random.between(1, site.width - 1 - width);
    const int top = random.between(1, site.height - 1 - height);
    return Bitboard::rectangle(left, top, left + width - 1, top + height - 1);
}

/// Moves the pen up to `length` cells within `area`, and gives the cells that it passed.
Bitboard drawLeg(Cell& pen, Direction direction, int length, const Bitboard& area) {
    Bitboard leg = Bitboard::of(pen);
    for (; length > 0 && area.has(pen + direction); --length) {
        pen = pen + direction;
        leg.set(pen);
    }
    return leg;
}

Bitboard wallsAround(const Bitboard& chamber, const Site& site) {
    return (withSurroundings(chamber) & site.interior()) - chamber;
}

} // namespace

bool addVault(Site& site, Random& random) {
    const int width = random.between(1, 4);
    const int height = random.between(1, width == 1 ? 3 : 2 + (width == 3));
    const Bitboard chamber = randomRectangle(site, width, height, random);
    return site.buildApart(wallsAround(chamber, site), chamber);
}

bool addBay(Site& site, Random& random) {
    const int width = random.between(2, 4);
    const int height = random.between(2, 3);
    const Bitboard chamber = randomRectangle(site, width, height, random);
    Bitboard walls = wallsAround(chamber, site);
    for (int doors = random.between(1, 2); doors > 0 && (walls & chamber.neighbours()).any(); --doors)
        walls.reset(randomCell(walls & chamber.neighbours(), random));
    if ((withSurroundings(walls | chamber) & site.walls).any() || !site.build(walls))
        return false;
    site.reserved |= chamber;
    return true;
}

bool addLongWall(Site& site, Random& random) {
    const bool branches = site.walls.any() && random.below(3) == 0;
    Cell pen = randomCell(branches ? site.walls : site.interior(), random);
    const Bitboard root = branches ? withSurroundings(Bitboard::of(pen)) : Bitboard{};
    Direction direction = allDirections[random.below(4)];
    Bitboard wall;
    for (int legs = random.between(1, 3); legs > 0; --legs) {
        const int length = random.between(2, isHorizontal(direction) ? 7 : 5);
        wall |= drawLeg(pen, direction, length, site.interior());
        direction = randomBend(direction, random);
    }
    // Along the border a wall would only make the board smaller.
    const Bitboard rim = site.interior() - Bitboard::rectangle(2, 2, site.width - 3, site.height - 3);
    if ((wall - site.walls).count() < 3 || (wall & rim).count() > 1 || (wall & site.sealedFloor()).any())
        return false;
    return (withSurroundings(wall - root) & site.walls).none() && site.build(wall);
}

bool addBlock(Site& site, Random& random) {
    const int width = random.between(2, 5);
    const int height = random.between(2, width > 3 ? 2 : 3);
    return site.buildApart(randomRectangle(site, width, height, random));
}

bool addIsland(Site& site, bool mirrored, Random& random) {
    const Bitboard inland = Bitboard::rectangle(2, 2, site.width - 3, site.height - 3);
    Cell pen = randomCell(inland, random);
    const Direction direction = allDirections[random.below(4)];
    Bitboard island = drawLeg(pen, direction, random.between(1, 3), inland);
    const int hook = random.between(0, 2);
    island |= drawLeg(pen, randomBend(direction, random), hook, inland);
    if (island.count() < 2)
        return false;
    Bitboard twin;
    if (mirrored)
        for (const Cell cell : island)
            twin.set({site.width - 1 - cell.x(), site.height - 1 - cell.y()});
    return (withSurroundings(island) & twin).none() && site.buildApart(island | twin);
}

} // namespace sokoscope
