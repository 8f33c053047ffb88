#pragma once

#include "puzzles/search/meter.h"
#include "puzzles/search/space.h"

#include <limits>
#include <new>
#include <utility>

namespace sokoscope::puzzles {

using NodeId = std::uint32_t;
inline constexpr NodeId noNode = std::numeric_limits<NodeId>::max();

/// The positions that a search has seen, numbered in the order found, so a range of numbers is a queue.
template <Space S>
class NodeStore {
public:
    using State = typename S::State;

    struct Node {
        State state;
        NodeId parent;
        int depth;
    };

    NodeStore(const S& space, Meter& meter)
        : m_space(space), m_meter(meter), m_blocks(&meter), m_slots(1U << initialBits, noNode, &meter) {}

    NodeId size() const { return m_size; }

    Node& operator[](NodeId id) { return m_blocks[id / blockSize][id % blockSize]; }

    const Node& operator[](NodeId id) const { return m_blocks[id / blockSize][id % blockSize]; }

    NodeId find(const State& state) const { return m_slots[slotOf(m_space.key(state))]; }

    /// The position's node, and whether it is new. A known position is left as it was.
    std::pair<NodeId, bool> insert(const State& state, NodeId parent, int depth) {
        NodeId& slot = m_slots[slotOf(m_space.key(state))];
        if (slot != noNode) {
            m_meter.countRepeat();
            return {slot, false};
        }
        if (m_size % blockSize == 0)
            m_blocks.emplace_back().reserve(blockSize);
        m_blocks.back().push_back({state, parent, depth});
        slot = m_size++;
        m_meter.countStored();
        if (m_size > m_slots.size() / 2)
            growIndex();
        return {m_size - 1, true};
    }

    /// From the node's root to the node.
    std::vector<State> statesTo(NodeId id) const {
        std::vector<State> states;
        for (; id != noNode; id = (*this)[id].parent)
            states.push_back((*this)[id].state);
        std::reverse(states.begin(), states.end());
        return states;
    }

private:
    // Blocks let the store grow right up to the memory cap, where one vector would need room for two copies.
    static constexpr NodeId blockSize = 1024;
    static constexpr int initialBits = 10;

    std::size_t firstSlotOf(std::uint64_t key) const {
        return static_cast<std::size_t>(((key ^ (key >> 29)) * 0x9E3779B97F4A7C15) >> (64 - m_bits));
    }

    std::size_t slotOf(std::uint64_t key) const {
        std::size_t slot = firstSlotOf(key);
        while (m_slots[slot] != noNode && m_space.key((*this)[m_slots[slot]].state) != key)
            slot = (slot + 1) & (m_slots.size() - 1);
        return slot;
    }

    void growIndex() {
        // A small index grows faster, since rebuilding it costs more than its memory does.
        m_bits += m_bits < 18 ? 2 : 1;
        if (m_bits > 31)
            throw std::bad_alloc();
        m_slots.clear();
        m_slots.shrink_to_fit();
        m_slots.assign(std::size_t{1} << m_bits, noNode);
        for (NodeId id = 0; id < m_size; ++id) {
            if (id % (64 * blockSize) == 0)
                m_meter.throwIfCancelled();
            std::size_t slot = firstSlotOf(m_space.key((*this)[id].state));
            while (m_slots[slot] != noNode)
                slot = (slot + 1) & (m_slots.size() - 1);
            m_slots[slot] = id;
        }
    }

    const S& m_space;
    Meter& m_meter;
    std::pmr::vector<std::pmr::vector<Node>> m_blocks;
    std::pmr::vector<NodeId> m_slots;
    int m_bits = initialBits;
    NodeId m_size = 0;
};

} // namespace sokoscope::puzzles
