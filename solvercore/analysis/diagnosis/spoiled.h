#pragma once

#include "analysis/diagnosis/lost_step.h"

namespace sokoscope {

/// A labelling that could be solved before a recognition route, and cannot after it.
struct SpoiledLabelling {
    Board start;  ///< With those labels.
    int step = 0; ///< Where it is lost, or where the route stops being legal under them.
};

struct LabellingAudit {
    int total = 0;
    int checked = 0;   ///< Fewer than `total` where there are so many that they are sampled.
    int undecided = 0; ///< Of those checked.
    std::vector<SpoiledLabelling> spoiled;
};

/// Plays the first `routeEnd` steps under each way to give the boxes distinct exits.
LabellingAudit auditLabellings(const Frames& frames, int routeEnd, const Budget& budget, const Host& host);

} // namespace sokoscope
