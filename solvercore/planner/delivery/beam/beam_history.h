// The beam drops its layers as it goes. To rebuild a plan, it keeps the move that led to each position that
// it expanded.

#pragma once

#include "planner/delivery/beam/beam_layers.h"
#include "planner/delivery/beam/object_sweep.h"

namespace sokoscope::planner {

/// Moves are numbered in the order added. Number 0 stands for the start, and is no real move.
class BeamHistory {
public:
    explicit BeamHistory(std::span<BeamMove> storage) : m_moves(storage) {}

    std::uint32_t size() const { return m_size; }

    bool hasRoomFor(std::size_t count) const { return m_size + count <= m_moves.size(); }

    void add(const BeamMove& move) {
        assert(hasRoomFor(1) && (m_size == 0 || move.parent < m_size));
        m_moves[m_size++] = move;
    }

    /// Appends the pushes from the start up to and including `last`. False if they are too many.
    bool appendPushes(const Problem& problem, const BeamMove& last, ObjectSweep& sweep, Monitor& monitor,
                      Pushes& pushes) const;

private:
    std::span<BeamMove> m_moves;
    std::uint32_t m_size = 0;
};

} // namespace sokoscope::planner
