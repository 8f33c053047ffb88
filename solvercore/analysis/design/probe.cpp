#include "analysis/design/probe.h"

#include "planner/labels.h"
#include "planner/planner.h"

namespace sokoscope {

Status probeSolvable(const Board& board, const Host& host) {
    constexpr Budget budget{Effort::Quick, 3'000'000};
    const RecoveredLabels labels = recoverLabels(board);
    if (labels.rescan)
        return Status::NeedsRescan;
    return decideSolvable(labels.board, budget, host).status;
}

} // namespace sokoscope
