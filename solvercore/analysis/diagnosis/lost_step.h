#pragma once

#include "analysis/frames.h"
#include "planner/host.h"

namespace sokoscope {

/// A position of a path that is proved lost.
struct LostPosition {
    int step = 0;
    Reason reason; ///< About the board after that step.
};

struct FirstLostStep : LostPosition {
    /// The position before is proved winnable, so no more work could find an earlier step.
    bool exact = false;

    /// Where only a complete search proves the loss: the first later position that a named rule explains.
    std::optional<LostPosition> plainAt;
};

struct Winnability {
    std::optional<FirstLostStep> firstLost;

    /// Without a lost step: the last legal position is proved winnable, not merely undecided.
    bool winnable = false;

    std::uint64_t work = 0; ///< That the planner did to find out.
};

/// Step 0 and each step that pushes. Driving can be undone, so only these change what can still be won.
std::vector<int> decisiveSteps(const Frames& frames);

/// Finds the earliest step after which it is proved that the boxes can no longer all be delivered.
/// The budget is for each position tried, of which there are about log2 of the pushes.
Winnability winnabilityOf(const Frames& frames, const Budget& budget, const Host& host);

} // namespace sokoscope
