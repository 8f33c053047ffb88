#pragma once

#include "planner/delivery/search/problem.h"

namespace sokoscope::planner {

/// The positions near a plan: those that match some moment of it, but for a few objects that keep close to
/// its tracks.
class Vicinity {
public:
    struct Size {
        int strays = 1; ///< 1 or 2: how many objects may be elsewhere.
        int margin = 1; ///< How many cells from the plan's tracks they may be.
    };

    Vicinity(const Problem& problem, std::string_view path, Size size);

    bool contains(const Position& position) const;

private:
    /// The plan is cut into 64 stretches, with a bit for each.
    using Moments = std::uint64_t;

    void mark(const Position& position, Moments moment);

    int m_strays;
    int m_slotCount;
    int m_bombCount;
    Bitboard m_boxTracks;
    Bitboard m_bombTracks;
    std::array<Moments, cellCount> m_boxes{};
    std::array<Moments, cellCount> m_bombs{}; ///< The walls that they hit included.
    std::array<Moments, maxBoxes> m_filled{};
};

} // namespace sokoscope::planner
