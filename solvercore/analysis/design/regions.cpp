#include "analysis/design/regions.h"

#include "rules/fill.h"

namespace sokoscope {

Bitboard regionOf(Cell start, const Bitboard& floor) {
    return flood(Bitboard::of(start) & floor, floor);
}

std::vector<Bitboard> regionsOf(Bitboard floor) {
    std::vector<Bitboard> regions;
    while (floor.any()) {
        regions.push_back(regionOf(floor.first(), floor));
        floor -= regions.back();
    }
    return regions;
}

} // namespace sokoscope
