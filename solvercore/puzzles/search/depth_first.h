#pragma once

#include "puzzles/search/node_store.h"

namespace sokoscope::puzzles {

/// Finds some solution, seldom a shortest one. The stack is explicit, since it can grow millions deep.
template <Space S>
Found<S> depthFirst(const S& space, const typename S::State& start, Meter& meter) {
    const int limit = meter.limits().depth;
    NodeStore<S> nodes(space, meter);
    std::pmr::vector<NodeId> stack({nodes.insert(start, noNode, 0).first}, &meter);
    bool cutShort = false;
    while (!stack.empty()) {
        const NodeId id = stack.back();
        stack.pop_back();
        const auto node = nodes[id];
        if (space.isGoal(node.state))
            return movesThrough(space, nodes.statesTo(id));
        if (limit != 0 && node.depth >= limit) {
            cutShort = true;
            continue;
        }
        if (node.depth >= meter.stats().depth)
            meter.reachDepth(node.depth + 1);
        meter.countExpanded(space.key(node.state));
        const auto siblings = static_cast<std::ptrdiff_t>(stack.size());
        space.anyMove(node.state, [&](typename S::Move move) {
            meter.countGenerated(node.depth + 1);
            const auto [child, isNew] = nodes.insert(space.apply(node.state, move), id, node.depth + 1);
            // Under a limit, a position reached by a shorter way has more room below it than it had before.
            if (isNew || (limit != 0 && node.depth + 1 < nodes[child].depth)) {
                nodes[child].parent = id;
                nodes[child].depth = node.depth + 1;
                stack.push_back(child);
            }
            return false;
        });
        std::reverse(stack.begin() + siblings, stack.end());
    }
    if (cutShort)
        throw SearchAbandoned{Ending::DepthLimit};
    return std::nullopt;
}

} // namespace sokoscope::puzzles
