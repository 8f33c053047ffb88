// The part of the game that polishing searches.

#pragma once

#include "planner/delivery/search/problem.h"

namespace sokoscope::planner {

/// The positions near a plan: those that match some stage of it, except for a few objects that keep close to
/// its tracks.
class Neighbourhood {
public:
    /// One or two objects may be elsewhere, at most `margin` cells from the tracks.
    Neighbourhood(const Problem& problem, std::string_view path, int objectsAway, int margin);

    bool contains(const Position& position) const;

private:
    /// The plan is cut into 64 stages, with a bit for each.
    using Stages = std::uint64_t;

    void mark(const Position& position, Stages stage);

    int m_objectsAway;
    int m_slotCount;
    int m_bombCount;
    Bitboard m_boxTracks;
    Bitboard m_bombTracks;
    std::array<Stages, cellCount> m_boxes{};
    std::array<Stages, cellCount> m_bombs{}; ///< The walls that they hit included.
    std::array<Stages, maxBoxes> m_filled{};
};

} // namespace sokoscope::planner
