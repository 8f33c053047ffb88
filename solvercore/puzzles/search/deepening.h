#pragma once

#include "puzzles/search/meter.h"
#include "puzzles/search/space.h"

#include <limits>

namespace sokoscope::puzzles {

/// Depth-first passes under a rising bound. Of the shortest solutions, finds the first in the order of the
/// moves. It keeps no visited set: one would bar a short way to a position first reached by a long way.
template <Space S, class Estimate>
class Deepening {
public:
    using State = typename S::State;
    using Move = typename S::Move;

    Deepening(const S& space, Estimate estimate, Meter& meter)
        : m_space(space), m_estimate(estimate), m_meter(meter), m_path(&meter) {}

    Found<S> run(const State& start) {
        for (m_bound = m_estimate(start); m_bound != unbounded; m_bound = m_nextBound) {
            m_nextBound = unbounded;
            m_meter.reachDepth(m_bound);
            m_path.resize(static_cast<std::size_t>(m_bound) + 1);
            m_path[0].state = start;
            if (descend(0))
                return m_solution;
        }
        return std::nullopt;
    }

private:
    static constexpr int unbounded = std::numeric_limits<int>::max();

    struct Frame {
        State state;
        Move arrivedBy;
    };

    bool descend(int depth) {
        const Frame& frame = m_path[depth];
        if (m_space.isGoal(frame.state)) {
            for (int step = 1; step <= depth; ++step)
                m_solution.push_back(m_path[step].arrivedBy);
            return true;
        }
        if (depth == m_bound) {
            m_nextBound = m_bound + 1;
            return false;
        }
        m_meter.countExpanded(m_space.key(frame.state));
        return m_space.anyMove(frame.state, [&](Move move) {
            if (depth > 0 && m_space.undoes(move, frame.arrivedBy))
                return false;
            m_meter.countGenerated(depth + 1);
            Frame& child = m_path[depth + 1];
            child.state = m_space.apply(frame.state, move);
            const int total = depth + 1 + m_estimate(child.state);
            if (total > m_bound) {
                m_meter.countOverBound();
                m_nextBound = std::min(m_nextBound, total);
                return false;
            }
            child.arrivedBy = move;
            return descend(depth + 1);
        });
    }

    const S& m_space;
    Estimate m_estimate;
    Meter& m_meter;
    std::pmr::vector<Frame> m_path;
    std::vector<Move> m_solution;
    int m_bound = 0;
    int m_nextBound = 0;
};

template <Space S>
Found<S> iterativeDeepening(const S& space, const typename S::State& start, Meter& meter) {
    const auto nothing = [](const typename S::State&) { return 0; };
    return Deepening<S, decltype(nothing)>(space, nothing, meter).run(start);
}

template <InformedSpace S>
Found<S> idaStar(const S& space, const typename S::State& start, Meter& meter) {
    const auto estimate = [&space](const typename S::State& state) { return space.estimate(state); };
    return Deepening<S, decltype(estimate)>(space, estimate, meter).run(start);
}

} // namespace sokoscope::puzzles
