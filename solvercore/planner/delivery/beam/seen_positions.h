// A small hash table that keeps the beam from expanding one position twice.

#pragma once

#include "planner/delivery/beam/beam_layers.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

/// The least cost at which the beam has met each position. It forgets when crowded, so no proof may rest on
/// it.
class SeenPositions {
public:
    static constexpr std::size_t bytesPerWidth = tuning::beam::seenBytesPerWidth;

    SeenPositions(int width, Arena& arena)
        : m_entries(
              arena.take<std::uint32_t>(std::bit_floor(width * bytesPerWidth / sizeof(std::uint32_t)))) {
        std::fill(m_entries.begin(), m_entries.end(), 0);
    }

    bool fits() const { return !m_entries.empty(); }

    /// Whether the node's position was met for less than `cost`.
    bool metBelow(const BeamNode& node, unsigned cost) const {
        const std::uint32_t entry = m_entries[node.hash & (m_entries.size() - 1)];
        return (entry & ~costMask) == tagOf(node) && (entry & costMask) < cost;
    }

    void record(const BeamNode& node) {
        assert(node.cost <= costMask);
        m_entries[node.hash & (m_entries.size() - 1)] = tagOf(node) | (node.cost & costMask);
    }

    static constexpr unsigned costMask = 0xFFF;

private:
    /// One bit is always set, so that no tag looks like an empty entry.
    static std::uint32_t tagOf(const BeamNode& node) { return (node.hash | 1U << 12) & ~costMask; }

    std::span<std::uint32_t> m_entries;
};

} // namespace sokoscope::planner
