// Choosing which positions a layer keeps. Ranking by the total alone fills a beam with small changes of one
// idea, so two penalties keep room for others.

#include "planner/delivery/beam/beam_layers.h"

#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

namespace {

// A sort key holds the rank, then part of the hash to break ties, then the node's index.
constexpr int indexBits = 20;
constexpr int rankShift = 44;
constexpr std::uint64_t indexMask = (1U << indexBits) - 1;
constexpr int rankScale = 8;

static_assert(2 * tuning::beam::maxWidth <= indexMask);

/// A hash of which exits are left and which walls were hit.
std::uint64_t blastsOf(const Position& position) {
    std::uint64_t hash = position.exits;
    for (int bomb = position.liveBombs; bomb < maxBombs && position.bombs[bomb] != nowhere; ++bomb)
        hash = hash * 257 + position.bombs[bomb].index();
    return hash;
}

} // namespace

BeamLayers::BeamLayers(int width, int costShift, Arena& arena)
    : m_width(width), m_capacity(2 * width), m_costShift(costShift),
      m_nodes(arena.take<BeamNode>(std::size_t{m_capacity} * (lookAhead + 1))),
      m_similarCounts(arena.take<std::uint16_t>(std::bit_ceil(m_capacity) * 4)),
      m_leastTotals(arena.take<std::uint16_t>(std::bit_floor(m_width * tuning::beam::leastTotalsPerWidth))) {
    std::fill(m_leastTotals.begin(), m_leastTotals.end(), 0xFFFF);
    if (!m_nodes.empty() && !m_similarCounts.empty() && !m_leastTotals.empty())
        m_keys = arena.take<std::uint64_t>(m_capacity);
}

std::uint16_t& BeamLayers::leastTotalOf(const Position& position) const {
    return m_leastTotals[Position::mixHash(0, blastsOf(position)) & (m_leastTotals.size() - 1)];
}

bool BeamLayers::empty() const {
    return std::all_of(m_layers.begin(), m_layers.end(), [](const Layer& layer) { return layer.size == 0; });
}

void BeamLayers::add(const BeamNode& node) {
    const int slot = slotFor(node.cost);
    Layer& layer = m_layers[slot];
    if (node.total > limitFor(node.cost, leastTotalLike(node.position)))
        return;
    assert(layer.size < m_capacity);
    nodesOf(slot)[layer.size++] = node;
    if (layer.size == m_capacity)
        trim(slot);
}

// A total far above the best for the same walls and exits shows that the moves so far have achieved little.
void BeamLayers::rankByTotal(std::span<const BeamNode> nodes, std::span<std::uint64_t> keys) const {
    for (std::uint32_t index = 0; index < keys.size(); ++index) {
        const BeamNode& node = nodes[index];
        const int excess = std::max(node.total - leastTotalOf(node.position), 0);
        const std::uint64_t rank = (node.total + excess * tuning::beam::excessPenalty) * rankScale;
        keys[index] = rank << rankShift | std::uint64_t{node.hash >> 8} << indexBits | index;
    }
}

void BeamLayers::penaliseSimilar(std::span<const BeamNode> nodes, std::span<std::uint64_t> keys) {
    const std::span<std::uint16_t> counts =
        m_similarCounts.first(std::bit_ceil(std::max<std::size_t>(keys.size(), 1)) * 4);
    std::fill(counts.begin(), counts.end(), 0);
    const auto countOneMore = [&](std::uint64_t seed, std::uint64_t kind) {
        return counts[Position::mixHash(seed, kind) & (counts.size() - 1)]++;
    };
    for (std::uint64_t& key : keys) {
        const Position& position = nodes[key & indexMask].position;
        const std::uint64_t sameObjects = countOneMore(0, position.exits * 16U + position.liveBombs);
        const std::uint64_t sameWalls = countOneMore(~0ULL, blastsOf(position));
        const std::uint64_t penalty = sameObjects * tuning::beam::sameObjectsPenalty(m_width) +
                                      sameWalls * tuning::beam::sameWallsPenalty;
        key += (penalty * rankScale << m_costShift) / m_width << rankShift;
    }
}

void BeamLayers::trim(int slot) {
    Layer& layer = m_layers[slot];
    const std::span<BeamNode> nodes = nodesOf(slot);
    const std::span<std::uint64_t> keys = m_keys.first(layer.size);

    // Step 1. Sort the nodes by their totals.
    rankByTotal(nodes, keys);
    std::sort(keys.begin(), keys.end());

    // Step 2. Move each one down for every better node with the same objects left, or the same walls too.
    penaliseSimilar(nodes, keys);
    std::sort(keys.begin(), keys.end());
    m_work += tuning::price::layerSort(layer.size, std::bit_width(layer.size));

    // Step 3. Keep the best, and refuse from here on any node that would rank below them all.
    if (layer.size >= m_width) {
        layer.size = m_width;
        layer.limit = std::min(layer.limit, static_cast<int>((keys[m_width - 1] >> rankShift) / rankScale));
    }
    const std::span<BeamNode> kept = nodesOf(lookAhead);
    for (std::uint32_t index = 0; index < layer.size; ++index)
        kept[index] = nodes[keys[index] & indexMask];
    std::copy_n(kept.begin(), layer.size, nodes.begin());
}

std::span<BeamNode> BeamLayers::advance() {
    const int slot = ++m_cost % lookAhead;
    trim(slot);
    const std::span<BeamNode> nodes = nodesOf(slot).first(std::exchange(m_layers[slot], {}).size);
    for (const BeamNode& node : nodes)
        if (std::uint16_t& least = leastTotalOf(node.position); m_cost > 0)
            least = std::min(least, node.total);
    return nodes;
}

} // namespace sokoscope::planner
