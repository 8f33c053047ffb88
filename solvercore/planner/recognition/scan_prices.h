// Scores add up, so a ranking can be turned into a fixed price for each thing that the car does.

#pragma once

#include "planner/recognition/tuning.h"
#include "rules/cost.h"
#include "rules/leg.h"

namespace sokoscope::planner {

/// What each action adds to a route's score under a ranking.
struct ScanPrices {
    explicit ScanPrices(const Ranking& ranking)
        : step(ranking.score({.steps = 1, .length = lengthPerCell})),
          turnBy{0, ranking.score({.turns = 1, .legs = 1}),
                 ranking.score({.turns = 1, .reversals = 1, .legs = 1})},
          blast(ranking.score({.blasts = 1})), run(turnBy[1] + tuning::recognition::stepsPerRun * step) {}

    Score step;
    std::array<Score, 3> turnBy; ///< By the number of right angles.
    Score blast;
    Score run; ///< A turn and a typical stretch after it: the unit of estimates and margins.
};

} // namespace sokoscope::planner
