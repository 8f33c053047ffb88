#pragma once

#include "analysis/diagnosis/completion.h"

namespace sokoscope {

/// A stretch of a plan after which the best finish that we know costs more than it did before.
struct Waste {
    int firstStep = 0;
    int lastStep = 0;
    int turns = 0;
    std::string betterPath; ///< The same plan up to `firstStep`, then ours.
};

struct WasteReport {
    Completion ours;           ///< The better of our plan and theirs.
    std::vector<Waste> wastes; ///< In order. Their turns add up to the difference between the two plans.
};

/// For a plan that delivers everything: where it spends turns that it need not, from step `from` on.
/// Where there are very many such stretches, neighbours are reported as one.
WasteReport findWaste(const Frames& frames, int from, const Budget& budget, const Host& host);

} // namespace sokoscope
