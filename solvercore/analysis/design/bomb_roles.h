#pragma once

#include "analysis/design/fairness.h"
#include "planner/host.h"

#include <vector>

namespace sokoscope {

/// What happens when the one bomb is taken away and the others stay.
enum class BombRole : std::uint8_t { Needed, Helpful, Useless, Unknown };

struct BombReport {
    BombRole role = BombRole::Unknown;
    int neededIn = 0;   ///< The solved trials that are proved lost without it.
    int turnsSaved = 0; ///< The most that it saves in any trial, if it is only helpful.
};

/// One report for each bomb of the trials' map. Unknown, if no trial is solved.
std::vector<BombReport> judgeBombs(std::span<const Trial> trials, const Host& host);

/// The fewest bombs that solve a map, the others taken away. The ends differ where a search gave up.
struct BombsNeeded {
    int atLeast = 0;
    int atMost = 0;
};

/// The trial must be solved.
BombsNeeded bombsNeeded(const Trial& trial, const Host& host);

} // namespace sokoscope
