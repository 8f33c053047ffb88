#pragma once

#include "planner/host.h"

namespace sokoscope {

/// Whether the boxes can all be delivered, on a budget small enough to ask hundreds of times.
/// GaveUp means that it is not known.
Status probeSolvable(const Board& board, const Host& host);

inline bool stopRequested(const Host& host) {
    return host.stop && host.stop->shouldStop();
}

} // namespace sokoscope
