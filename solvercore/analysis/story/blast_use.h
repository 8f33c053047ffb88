#pragma once

#include "analysis/diagnosis/blasts.h"

namespace sokoscope {

/// What the rest of a path does with the cells that one blast has cleared.
struct BlastUse {
    NumberSet boxes; ///< Pushed through them, or from them.
    std::bitset<maxBombs> bombs;

    // What the car only drives through them for.
    NumberSet boxesReached;
    std::bitset<maxBombs> bombsReached;
    bool reads = false;
    bool returns = false;

    bool bombWasInTheWay = false; ///< Later steps pass where the bomb stood.
};

BlastUse useOf(const Frames& frames, const PlannedBlast& blast);

} // namespace sokoscope
