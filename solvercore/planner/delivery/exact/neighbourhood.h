#pragma once

#include "planner/delivery/search/problem.h"

namespace sokoscope::planner {

/// The positions near a plan: those that match some stage of it, but for a few objects that keep close to
/// its tracks.
class Neighbourhood {
public:
    struct Size {
        int objectsAway = 1; ///< 1 or 2: how many objects may be elsewhere.
        int margin = 1;      ///< How many cells from the plan's tracks they may be.
    };

    Neighbourhood(const Problem& problem, std::string_view path, Size size);

    bool contains(const Position& position) const;

private:
    /// The plan is cut into 64 stretches, with a bit for each.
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
