#pragma once

#include "analysis/frames.h"

namespace sokoscope {

/// A path from any source, with what its letters do not say of how it is driven. It need not be legal.
struct GivenPath {
    std::string letters;
    int routeSteps = 0; ///< How many of its first steps are the recognition route.
    std::vector<Leg> legs;

    /// In order. Only the targets and steps count; `readsOf` checks them and finds the directions.
    std::vector<Stop> reads;

    /// With the legs and reads that are over by then. A route that is cut short is no route.
    GivenPath firstSteps(int steps) const;

    Frames playOn(const Board& start, const ReturnRule& returnRule = {}) const {
        return {start, letters, returnRule, reads, legs};
    }
};

/// Its route ends at its last read.
GivenPath givenPathOf(const Frames& frames);

/// The first steps of the frames, and then a plan from there.
GivenPath continuedWith(const Frames& frames, int step, const Plan& plan);

} // namespace sokoscope
