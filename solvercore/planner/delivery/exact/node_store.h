// The memory of the two complete searches: a hash table of positions, and linked lists for queues and
// parents.

#pragma once

#include "planner/common/arena.h"
#include "planner/delivery/search/best_plan.h"

#include <utility>

namespace sokoscope::planner {

/// Nodes and links are numbered from 1; 0 is none.
using NodeId = std::uint32_t;
using ListId = std::uint32_t;

struct Node {
    Position position;
    std::uint32_t cost : 31 = 0;
    std::uint32_t expanded : 1 = 0;
    ListId parents = 0;
};

/// Every position that a complete search has met, and lists of them. Positions are compared whole, never by
/// hash alone.
class NodeStore {
public:
    /// It keeps all of `arena`, but touches it only as it fills.
    NodeStore(Arena arena, Monitor& monitor);

    /// Whether that many more nodes fit, each in two lists.
    bool hasRoomFor(std::size_t count) const {
        return m_nodeCount + count <= m_nodes.size() && m_linkCount + 2 * count <= m_links.size();
    }

    /// Call it before adding that many, outside any parallel part. False if the host said stop.
    bool prepareFor(std::size_t count);

    Node& operator[](NodeId id) { return m_nodes[id]; }

    const Node& operator[](NodeId id) const { return m_nodes[id]; }

    NodeId find(const Position& position, std::uint64_t hash) const {
        return m_table[probe(position, hash)] & idMask;
    }

    /// The position's node, and whether it is new.
    std::pair<NodeId, bool> insert(const Position& position, std::uint64_t hash);

    void prefetch(std::uint64_t hash) const { prefetchAddress(&m_table[hash & m_mask]); }

    void prefetchNode(NodeId id) const { prefetchAddress(&m_nodes[id]); }

    void push(ListId& list, NodeId node);

    /// Takes the newest node off a list, which must have one.
    NodeId pop(ListId& list);

    NodeId headOf(ListId list) const { return m_links[list].node; }

    ListId tailOf(ListId list) const { return m_links[list].next; }

private:
    struct Link {
        NodeId node = 0;
        ListId next = 0;
    };

    static constexpr std::uint32_t idMask = (1U << 25) - 1;

    static std::uint32_t tagOf(std::uint64_t hash) {
        return static_cast<std::uint32_t>(hash >> 32) & ~idMask;
    }

    static void prefetchAddress([[maybe_unused]] const void* address) {
#ifdef __GNUC__
        __builtin_prefetch(address);
#endif
    }

    std::size_t probe(const Position& position, std::uint64_t hash) const {
        for (std::size_t slot = hash & m_mask;; slot = (slot + 1) & m_mask) {
            const std::uint32_t entry = m_table[slot];
            if (entry == 0 ||
                ((entry & ~idMask) == tagOf(hash) && m_nodes[entry & idMask].position == position))
                return slot;
        }
    }

    Monitor& m_monitor;
    std::span<std::uint32_t> m_table;
    std::span<Node> m_nodes;
    std::span<Link> m_links;
    std::size_t m_mask = 0;
    NodeId m_nodeCount = 1;
    ListId m_linkCount = 1;
    ListId m_spareLinks = 0;
};

} // namespace sokoscope::planner
