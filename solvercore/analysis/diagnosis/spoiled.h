#pragma once

#include "analysis/diagnosis/lost_step.h"

#include <functional>

namespace sokoscope {

/// A labelling that could be solved before a recognition route, and cannot after it.
struct SpoiledLabelling {
    Board start;  ///< With those labels.
    int step = 0; ///< Where it is lost, or where the route stops being legal under them.
};

struct LabellingAudit {
    int total = 0;
    int checked = 0;       ///< Fewer than `total` where there are so many that they are sampled.
    int undecided = 0;     ///< Of those checked.
    bool cutShort = false; ///< The work ran out, or the host said stop, before the whole sample was checked.
    std::vector<SpoiledLabelling> spoiled;
};

struct AuditLimits {
    Budget each;                 ///< For one position.
    std::uint64_t totalWork = 0; ///< No further labelling is begun after this much.

    /// Hundreds of labellings get a smaller budget each than one path does at that effort.
    static AuditLimits of(Effort effort);
};

/// Plays the first `routeEnd` steps under each way to give the boxes distinct exits. A long audit gives
/// `progress` its findings now and then.
LabellingAudit auditLabellings(const Frames& frames, int routeEnd, const AuditLimits& limits,
                               const Host& host,
                               const std::function<void(const LabellingAudit&)>& progress = {});

} // namespace sokoscope
