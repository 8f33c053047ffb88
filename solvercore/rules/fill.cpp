#include "rules/fill.h"

namespace sokoscope {

Bitboard flood(Bitboard from, const Bitboard& open) {
    for (;;) {
        const Bitboard before = from;
        forEachDirection([&](auto direction) { from = slide<direction>(from, open); });
        if (from == before)
            return from;
    }
}

} // namespace sokoscope
