#include "analysis/design/probe.h"

#include "planner/labels.h"
#include "planner/planner.h"

namespace sokoscope {

Solvability probeSolvable(const Board& board, const Host& host) {
    constexpr Budget budget{Effort::Quick, 1'000'000};
    const RecoveredLabels labels = recoverLabels(board);
    if (labels.rescan)
        return {Status::NeedsRescan, labels.rescan};
    return decideSolvable(labels.board, budget, host);
}

} // namespace sokoscope
