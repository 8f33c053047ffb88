// What the schedule decides for the beam, apart from the width of each pass.

#pragma once

#include <cstddef>
#include <cstdint>

namespace sokoscope::planner {

struct BeamSettings {
    int lanes = 1;
    std::size_t cacheBytes = 0; ///< The most memory for distances.
    std::uint32_t round = 0;    ///< Varies how ties are broken.
};

} // namespace sokoscope::planner
