#include "analysis/design/regions.h"

namespace sokoscope {

Bitboard regionOf(Cell start, const Bitboard& floor) {
    Bitboard region;
    for (Bitboard front = Bitboard::of(start) & floor; front.any();
         front = (front.neighbours() & floor) - region)
        region |= front;
    return region;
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
