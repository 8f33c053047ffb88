// A box can only turn a corner if the car can get round it. This answers that for every cell at once.

#pragma once

#include "planner/delivery/search/rays.h"

#include <cassert>

namespace sokoscope::planner {

/// For an object on any cell: how the car, having pushed it one way, gets round it to push it another way.
class SideLinks {
public:
    /// Turns that it takes beside the object: 3 for a right angle and 4 to reverse. No way round has fewer.
    static constexpr int nearTurns(Direction in, Direction out) { return in == opposite(out) ? 4 : 3; }

    /// The steps of the same drive.
    static constexpr int nearSteps(Direction in, Direction out) { return in == opposite(out) ? 4 : 2; }

    /// 0 to 3 for the right angles, by the first side clockwise; 4 and 5 for the two reversals.
    static constexpr int pairOf(Direction a, Direction b) {
        assert(a != b);
        const int apart = (indexOf(b) - indexOf(a)) & 3;
        return apart == 2 ? 4 + indexOf(a) % 2 : indexOf(apart == 1 ? a : b);
    }

    enum class Ways : std::uint8_t { Near, All };

    /// `open` is where the car and the object can be. The near ways alone are far quicker to find.
    explicit SideLinks(const Bitboard& open, Ways ways = Ways::All);

    /// Cells where some drive, however long, joins the two sides. `in` and `out` differ.
    const Bitboard& joined(Direction in, Direction out) const { return m_joined[pairOf(in, out)]; }

    /// Cells where `nearTurns` are enough.
    const Bitboard& near(Direction in, Direction out) const { return m_near[pairOf(in, out)]; }

    /// Every (cell, direction) with which an object can arrive, from the first pushes given by cell of
    /// arrival.
    PerDirection<Bitboard> pushedFrom(PerDirection<Bitboard> arrivals) const;

    /// For each direction, the cells from which a push that way can start an object's journey to `goals`.
    PerDirection<Bitboard> pushesTowards(const Bitboard& goals) const;

    /// The cells from which an object that has `arrivals` can be pushed on along `out`, obstacle or not.
    Bitboard readyFor(Direction out, const PerDirection<Bitboard>& arrivals) const;

private:
    Bitboard m_open;
    std::array<Bitboard, 6> m_joined;
    std::array<Bitboard, 6> m_near;
};

} // namespace sokoscope::planner
