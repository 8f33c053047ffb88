// Many plans tie in the first figure. The second figure is settled among those alone, which is far less work
// than carrying it through the whole exact search.

#pragma once

#include "planner/delivery/exact/node_store.h"

namespace sokoscope::planner {

/// The first node of a store.
inline constexpr NodeId startNode = 1;

/// The car stands where the object stood, and faces the way that it pushed.
inline Push lastPushOf(const Position& position) {
    return {position.car, *position.heading()};
}

/// Of all the ways along parent links from the start to one of `finishes`, finds the best in the ranking's
/// second figure. It overwrites the nodes' costs. False if there is none, or it ran out of room or was
/// stopped.
bool breakTies(const Problem& problem, const Ranking& ranking, NodeStore& store, ListId finishes,
               Monitor& monitor, Pushes& pushes);

} // namespace sokoscope::planner
