#pragma once

#include "analysis/diagnosis/completion.h"

namespace sokoscope {

/// A stretch of a plan after which the best finish that we know costs more than it did before.
struct Waste {
    int firstStep = 0;
    int lastStep = 0;
    int turns = 0;
    std::int64_t milliseconds = 0;
    GivenPath betterPath; ///< The same plan up to `firstStep`, then ours.
};

struct WasteReport {
    Completion ours;           ///< The better of our plan and theirs.
    std::vector<Waste> wastes; ///< In order. Their losses add up to the difference between the two plans.
};

/// For a plan that delivers everything: where it spends turns that it need not, from step `from` on.
/// For a mecanum car, which makes no turns, it is time that counts.
/// Where there are very many such stretches, neighbours are reported as one.
WasteReport findWaste(const Frames& frames, int from, const Budget& budget, const Host& host,
                      const RobotProfile& robot = {});

} // namespace sokoscope
