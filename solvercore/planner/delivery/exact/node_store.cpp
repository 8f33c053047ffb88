// The workspace can be very large, and most searches are small. So only the front of the hash table is used,
// and that part grows with the search.

#include "planner/delivery/exact/node_store.h"

#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

NodeStore::NodeStore(Arena arena, Monitor& monitor) : m_monitor(monitor) {
    using tuning::exact::linksPerNode;
    constexpr std::size_t nodeBytes = sizeof(Node) + linksPerNode * sizeof(Link);
    m_table =
        arena.take<std::uint32_t>(std::bit_floor(arena.bytesLeft() / tuning::exact::bytesPerTableEntry));
    const std::size_t count =
        std::min({arena.bytesLeft() / nodeBytes, tuning::exact::mostTableLoad.of(m_table.size()),
                  std::size_t{idMask}});
    m_nodes = arena.take<Node>(count);
    m_links = arena.take<Link>(count * linksPerNode);
}

bool NodeStore::prepareFor(std::size_t count) {
    const std::size_t wanted = (m_nodeCount + count) * tuning::exact::entriesPerNode;
    if (m_mask + 1 >= std::min(wanted, m_table.size()))
        return true;
    m_mask = std::min(std::bit_ceil(wanted) * tuning::exact::tableGrowth, m_table.size()) - 1;
    // It is cleared in slices, so that the host can stop it.
    constexpr std::size_t slice = 1 << 18;
    for (std::size_t first = 0; first <= m_mask && !m_monitor.stopped(); first += slice) {
        const std::size_t size = std::min(slice, m_mask + 1 - first);
        std::fill_n(&m_table[first], size, 0);
        m_monitor.spend(tuning::price::clearTableEntry.of(size));
    }
    for (NodeId id = 1; id < m_nodeCount && !m_monitor.stopped(); ++id) {
        if (const std::size_t ahead = id + tuning::exact::prefetchDistance; ahead < m_nodeCount)
            prefetch(m_nodes[ahead].position.hash());
        const std::uint64_t hash = m_nodes[id].position.hash();
        m_table[probe(m_nodes[id].position, hash)] = tagOf(hash) | id;
        m_monitor.spend(tuning::price::rehashNode);
    }
    return !m_monitor.stopped();
}

std::pair<NodeId, bool> NodeStore::insert(const Position& position, std::uint64_t hash) {
    std::uint32_t& entry = m_table[probe(position, hash)];
    if (entry != 0)
        return {entry & idMask, false};
    assert(m_nodeCount < m_nodes.size() && m_nodeCount <= m_mask); // `probe` ends only at an empty entry.
    m_nodes[m_nodeCount] = {position};
    entry = tagOf(hash) | m_nodeCount;
    return {m_nodeCount++, true};
}

void NodeStore::push(ListId& list, NodeId node) {
    const ListId link =
        m_spareLinks != 0 ? std::exchange(m_spareLinks, m_links[m_spareLinks].next) : m_linkCount++;
    assert(link < m_links.size());
    m_links[link] = {node, list};
    list = link;
}

NodeId NodeStore::pop(ListId& list) {
    assert(list != 0);
    const ListId link = list;
    list = std::exchange(m_links[link].next, m_spareLinks);
    m_spareLinks = link;
    return m_links[link].node;
}

} // namespace sokoscope::planner
