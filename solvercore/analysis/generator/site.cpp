#include "analysis/generator/site.h"

#include "analysis/design/regions.h"

namespace sokoscope {

Bitboard Site::sealedFloor() const {
    return floor() - regionOf(car, floor());
}

bool Site::build(const Bitboard& shape, const Bitboard& toSeal) {
    Site built = *this;
    built.walls |= shape;
    if ((shape & reserved).any() || built.sealedFloor() != ((sealedFloor() | toSeal) - built.walls))
        return false;
    *this = built;
    return true;
}

bool Site::buildApart(const Bitboard& shape, const Bitboard& toSeal) {
    return (withSurroundings(shape | toSeal) & (walls | sealedFloor())).none() && build(shape, toSeal);
}

Bitboard withSurroundings(const Bitboard& cells) {
    const Bitboard rows = cells | cells.shifted(Direction::Left) | cells.shifted(Direction::Right);
    return rows | rows.shifted(Direction::Up) | rows.shifted(Direction::Down);
}

Cell randomCell(const Bitboard& cells, Random& random) {
    auto cell = cells.begin();
    for (int skipped = random.below(cells.count()); skipped > 0; --skipped)
        ++cell;
    return *cell;
}

} // namespace sokoscope
