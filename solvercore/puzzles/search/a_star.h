#pragma once

#include "puzzles/search/node_store.h"

namespace sokoscope::puzzles {

/// Totals are small integers, so the open list is a stack for each. Taking the newest first favours the
/// deepest of equal nodes, which reaches the goal early in the last layer.
template <InformedSpace S>
Found<S> aStar(const S& space, const typename S::State& start, Meter& meter) {
    struct Entry {
        NodeId id;
        int depth;
    };

    NodeStore<S> nodes(space, meter);
    std::pmr::vector<std::pmr::vector<Entry>> open(&meter);
    std::size_t bound = 0;
    const auto enqueue = [&](NodeId id) {
        const auto& node = nodes[id];
        const auto total = std::max(bound, static_cast<std::size_t>(node.depth + space.estimate(node.state)));
        if (total >= open.size())
            open.resize(total + 1);
        open[total].push_back({id, node.depth});
    };

    enqueue(nodes.insert(start, noNode, 0).first);
    for (; bound < open.size(); ++bound) {
        if (!open[bound].empty())
            meter.reachDepth(static_cast<int>(bound));
        while (!open[bound].empty()) {
            const Entry entry = open[bound].back();
            open[bound].pop_back();
            const auto node = nodes[entry.id];
            if (node.depth != entry.depth)
                continue; // It was reached by a shorter way since.
            if (space.isGoal(node.state))
                return movesThrough(space, nodes.statesTo(entry.id));
            meter.countExpanded(space.key(node.state));
            space.anyMove(node.state, [&](typename S::Move move) {
                const int depth = node.depth + 1;
                meter.countGenerated(depth);
                const auto [child, isNew] = nodes.insert(space.apply(node.state, move), entry.id, depth);
                if (isNew || depth < nodes[child].depth) {
                    nodes[child].parent = entry.id;
                    nodes[child].depth = depth;
                    enqueue(child);
                }
                return false;
            });
        }
    }
    return std::nullopt;
}

} // namespace sokoscope::puzzles
