#pragma once

#include "puzzles/search/node_store.h"

namespace sokoscope::puzzles {

/// A breadth-first search that advances one layer at a time.
template <Space S>
class Wave {
public:
    Wave(const S& space, Meter& meter) : m_space(space), m_meter(meter), m_nodes(space, meter) {}

    void addRoot(const typename S::State& state) { m_nodes.insert(state, noNode, 0); }

    const NodeStore<S>& nodes() const { return m_nodes; }

    NodeId frontierSize() const { return m_nodes.size() - m_next; }

    /// Expands the frontier. Returns the first new node whose state is `wanted`, or `noNode`.
    NodeId advance(auto wanted) {
        for (const NodeId end = m_nodes.size(); m_next < end; ++m_next) {
            const auto node = m_nodes[m_next];
            m_meter.countExpanded(m_space.key(node.state));
            const bool found = m_space.anyMove(node.state, [&](typename S::Move move) {
                const auto child = m_space.apply(node.state, move);
                m_meter.countGenerated(node.depth + 1);
                return m_nodes.insert(child, m_next, node.depth + 1).second && wanted(child);
            });
            if (found)
                return m_nodes.size() - 1;
        }
        return noNode;
    }

private:
    const S& m_space;
    Meter& m_meter;
    NodeStore<S> m_nodes;
    NodeId m_next = 0;
};

/// Of the shortest solutions, finds the first in the order of the moves.
template <Space S>
Found<S> breadthFirst(const S& space, const typename S::State& start, Meter& meter) {
    Wave<S> wave(space, meter);
    wave.addRoot(start);
    NodeId goal = space.isGoal(start) ? 0 : noNode;
    for (int depth = 1; goal == noNode; ++depth) {
        if (wave.frontierSize() == 0)
            return std::nullopt;
        meter.reachDepth(depth);
        goal = wave.advance([&](const auto& state) { return space.isGoal(state); });
    }
    return movesThrough(space, wave.nodes().statesTo(goal));
}

/// The first meeting is a shortest solution, because each side always finishes its layer: had there been a
/// shorter one, the two sides would have shared a position a layer earlier.
template <ReversibleSpace S>
Found<S> bidirectional(const S& space, const typename S::State& start, Meter& meter) {
    Wave<S> forward(space, meter);
    Wave<S> backward(space, meter);
    forward.addRoot(start);
    space.forEachGoal([&](const typename S::State& goal) { backward.addRoot(goal); });

    auto meeting = start;
    for (int depth = 1; forward.nodes().find(meeting) == noNode || backward.nodes().find(meeting) == noNode;
         ++depth) {
        const bool forwardIsSmaller = forward.frontierSize() <= backward.frontierSize();
        Wave<S>& moving = forwardIsSmaller ? forward : backward;
        const Wave<S>& waiting = forwardIsSmaller ? backward : forward;
        if (moving.frontierSize() == 0)
            return std::nullopt;
        meter.reachDepth(depth);
        const NodeId met =
            moving.advance([&](const auto& state) { return waiting.nodes().find(state) != noNode; });
        if (met != noNode)
            meeting = moving.nodes()[met].state;
    }
    auto states = forward.nodes().statesTo(forward.nodes().find(meeting));
    const auto fromGoal = backward.nodes().statesTo(backward.nodes().find(meeting));
    states.insert(states.end(), fromGoal.rbegin() + 1, fromGoal.rend());
    return movesThrough(space, states);
}

} // namespace sokoscope::puzzles
