#pragma once

#include "planner/request.h"

namespace sokoscope {

/// The part of a request that does not depend on the map.
struct SolveSettings {
    std::optional<bool> scans; ///< Empty: only if the map has labels.
    ScanOptions scan;
    Ranking ranking;
    Budget budget;

    Request requestFor(const Board& board, const ReturnRule& returnRule) const {
        Request request{.board = board, .returnRule = returnRule, .ranking = ranking, .budget = budget};
        if (scans.value_or(board.hasLabels()))
            request.scan = scan;
        return request;
    }
};

} // namespace sokoscope
