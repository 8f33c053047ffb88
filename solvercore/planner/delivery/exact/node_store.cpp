#include "planner/delivery/exact/node_store.h"

namespace sokoscope::planner {

NodeStore::NodeStore(Arena arena, Monitor& monitor) : m_monitor(monitor) {
    constexpr std::size_t linksPerNode = 3;
    constexpr std::size_t nodeBytes = sizeof(Node) + linksPerNode * sizeof(Link);
    m_table = arena.take<std::uint32_t>(std::bit_floor(arena.bytesLeft() / 20));
    const std::size_t count =
        std::min({arena.bytesLeft() / nodeBytes, m_table.size() * 2 / 3, std::size_t{idMask}});
    m_nodes = arena.take<Node>(count);
    m_links = arena.take<Link>(count * linksPerNode);
}

bool NodeStore::prepareFor(std::size_t count) {
    const std::size_t wanted = (m_nodeCount + count) * 2;
    if (m_mask + 1 >= std::min(wanted, m_table.size()))
        return true;
    m_mask = std::min(std::bit_ceil(wanted) * 4, m_table.size()) - 1;
    constexpr std::size_t slice = 1 << 18;
    for (std::size_t first = 0; first <= m_mask && !m_monitor.stopped(); first += slice) {
        const std::size_t size = std::min(slice, m_mask + 1 - first);
        std::fill_n(&m_table[first], size, 0);
        m_monitor.spend(size / 8);
    }
    for (NodeId id = 1; id < m_nodeCount && !m_monitor.stopped(); ++id) {
        if (id + 8 < m_nodeCount)
            prefetch(m_nodes[id + 8].position.hash());
        const std::uint64_t hash = m_nodes[id].position.hash();
        m_table[probe(m_nodes[id].position, hash)] = tagOf(hash) | id;
        m_monitor.spend(2);
    }
    return !m_monitor.stopped();
}

std::pair<NodeId, bool> NodeStore::insert(const Position& position, std::uint64_t hash) {
    std::uint32_t& entry = m_table[probe(position, hash)];
    if (entry != 0)
        return {entry & idMask, false};
    m_nodes[m_nodeCount] = {position};
    entry = tagOf(hash) | m_nodeCount;
    return {m_nodeCount++, true};
}

void NodeStore::push(ListId& list, NodeId node) {
    const ListId link =
        m_spareLinks != 0 ? std::exchange(m_spareLinks, m_links[m_spareLinks].next) : m_linkCount++;
    m_links[link] = {node, list};
    list = link;
}

NodeId NodeStore::pop(ListId& list) {
    const ListId link = list;
    list = std::exchange(m_links[link].next, m_spareLinks);
    m_spareLinks = link;
    return m_links[link].node;
}

} // namespace sokoscope::planner
