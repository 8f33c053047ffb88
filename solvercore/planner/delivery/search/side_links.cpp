// No drive is searched for. The eight cells round an object form a ring, which two of its sides cut into two
// arcs. The car cannot get from one side to the other exactly if one cluster of obstacles touches both arcs.

#include "planner/delivery/search/side_links.h"

namespace sokoscope::planner {

namespace {

/// Entry 2d: the cells whose car, to push along d, would stand in `set`. Odd entries are the diagonals
/// between.
std::array<Bitboard, 8> ringOf(const Bitboard& set) {
    using enum Direction;
    const Bitboard up = set.shifted(Up);
    const Bitboard down = set.shifted(Down);
    return {up,   up.shifted(Right),  set.shifted(Right), down.shifted(Right),
            down, down.shifted(Left), set.shifted(Left),  up.shifted(Left)};
}

/// For each pair of sides, the cells where `set` touches each of the two arcs of the ring between them.
std::array<std::array<Bitboard, 2>, 6> arcsOf(const Bitboard& set) {
    const std::array<Bitboard, 8> ring = ringOf(set);
    std::array<Bitboard, 4> half;
    for (int side = 0; side < 4; ++side)
        half[side] = ring[(2 * side + 7) % 8] | ring[2 * side] | ring[2 * side + 1];
    return {{{ring[1], half[2] | half[3]},
             {ring[3], half[3] | half[0]},
             {ring[5], half[0] | half[1]},
             {ring[7], half[1] | half[2]},
             {half[1], half[3]},
             {half[0], half[2]}}};
}

/// The cells of `solid` that touch `seed`, by side or corner, directly or through others.
Bitboard clusterOf(Bitboard seed, const Bitboard& solid) {
    for (;;) {
        const Bitboard grown = seed.withSurroundings() & solid;
        if (grown == seed)
            return seed;
        seed = grown;
    }
}

} // namespace

SideLinks::SideLinks(const Bitboard& open, Ways ways) : m_open(open) {
    constexpr Bitboard whole = Bitboard::rectangle(0, 0, maxWidth - 1, maxHeight - 1);
    constexpr Bitboard rim = whole - Bitboard::rectangle(1, 1, maxWidth - 2, maxHeight - 2);
    Bitboard solid = whole - open;
    // Step 1. Both sides must be open. They are near if an arc between them is open too.
    const std::array<Bitboard, 8> sides = ringOf(open);
    const auto blocked = arcsOf(solid);
    for (int pair = 0; pair < 6; ++pair) {
        const int first = pair % 4;
        const int second = (first + (pair < 4 ? 1 : 2)) % 4;
        m_joined[pair] = open & sides[2 * first] & sides[2 * second];
        m_near[pair] = m_joined[pair] - (pair < 4 ? blocked[pair][0] : blocked[pair][0] & blocked[pair][1]);
    }
    if (ways == Ways::Near) {
        m_joined = m_near;
        return;
    }

    // Step 2. For each cluster of obstacles, part the sides wherever it touches both arcs.
    for (Bitboard seed = rim; solid.any(); seed = solid.any() ? Bitboard::of(solid.first()) : Bitboard{}) {
        const Bitboard cluster = clusterOf(seed, solid);
        solid -= cluster;
        const bool isSingleCell = cluster == seed && seed != rim;
        if (isSingleCell)
            continue;
        const auto touched = arcsOf(cluster);
        for (int pair = 0; pair < 6; ++pair)
            m_joined[pair] -= touched[pair][0] & touched[pair][1];
    }
}

Bitboard SideLinks::readyFor(Direction out, const PerDirection<Bitboard>& arrivals) const {
    Bitboard ready = arrivals[out];
    for (const Direction in : allDirections)
        if (in != out)
            ready |= arrivals[in] & joined(in, out);
    return ready;
}

PerDirection<Bitboard> SideLinks::pushedFrom(PerDirection<Bitboard> arrivals) const {
    for (bool grew = true; grew;) {
        grew = false;
        forEachDirection([&](auto out) {
            const Bitboard grown =
                arrivals[out] | slide<out>(readyFor(out, arrivals).shifted(out) & m_open, m_open);
            grew |= grown != arrivals[out];
            arrivals[out] = grown;
        });
    }
    return arrivals;
}

PerDirection<Bitboard> SideLinks::pushesTowards(const Bitboard& goals) const {
    PerDirection<Bitboard> starts;
    for (bool grew = true; grew;) {
        grew = false;
        forEachDirection([&](auto in) {
            // Links are symmetric, so going backwards is the same step.
            constexpr Direction back = opposite(in);
            const Bitboard pushable = m_open & m_open.shifted(in);
            const Bitboard grown =
                slide<back>((goals | readyFor(in, starts)).shifted(back) & pushable, pushable);
            grew |= grown != starts[in];
            starts[in] = grown;
        });
    }
    return starts;
}

} // namespace sokoscope::planner
