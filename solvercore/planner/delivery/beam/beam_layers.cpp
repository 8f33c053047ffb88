#include "planner/delivery/beam/beam_layers.h"

namespace sokoscope::planner {

namespace {

constexpr int indexBits = 20;
constexpr int rankShift = 44;
constexpr std::uint64_t indexMask = (1U << indexBits) - 1;
constexpr int rankScale = 8;

// Penalties, in units of cost: for each unit of regret, and for a whole width of better nodes alike.
constexpr int regretPenalty = 3;
constexpr int sameObjectsPenalty = 32;
constexpr int sameWallsPenalty = 8;

/// A hash of which exits are left and which walls were hit.
std::uint64_t blastsOf(const Position& position) {
    std::uint64_t hash = position.exits;
    for (int bomb = position.liveBombs; bomb < maxBombs && position.bombs[bomb] != nowhere; ++bomb)
        hash = hash * 257 + position.bombs[bomb].index();
    return hash;
}

} // namespace

BeamLayers::BeamLayers(int width, Arena& arena)
    : m_width(width), m_capacity(2 * width),
      m_nodes(arena.take<BeamNode>(std::size_t{m_capacity} * (lookAhead + 1))),
      m_similarCounts(arena.take<std::uint16_t>(std::bit_ceil(m_capacity) * 4)),
      m_leastTotals(arena.take<std::uint16_t>(std::bit_floor(m_width * 128))) {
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
    if (node.total > layer.limit)
        return;
    nodesOf(slot)[layer.size++] = node;
    if (layer.size == m_capacity)
        trim(slot);
}

// A beam collapses onto one family unless room is kept for others. So a node is ranked lower for each better
// one with the same objects left, and lower still for each that has the same walls too.
// Regret is how far its total has drifted above the best handed out for its walls and exits: it marks
// dawdling.
void BeamLayers::trim(int slot) {
    Layer& layer = m_layers[slot];
    const std::span<BeamNode> nodes = nodesOf(slot);
    const std::span<std::uint64_t> keys = m_keys.first(layer.size);
    for (std::uint32_t index = 0; index < layer.size; ++index) {
        const BeamNode& node = nodes[index];
        const int regret = std::max(node.total - leastTotalOf(node.position), 0);
        const std::uint64_t rank = (node.total + regret * regretPenalty) * rankScale;
        keys[index] = rank << rankShift | std::uint64_t{node.hash >> 8} << indexBits | index;
    }
    std::sort(keys.begin(), keys.end());

    const std::span<std::uint16_t> crowds =
        m_similarCounts.first(std::bit_ceil(std::max<std::uint32_t>(layer.size, 1)) * 4);
    std::fill(crowds.begin(), crowds.end(), 0);
    const auto joinCrowd = [&](std::uint64_t tieSeed, std::uint64_t kind) {
        return crowds[Position::mixHash(tieSeed, kind) & (crowds.size() - 1)]++;
    };
    for (std::uint64_t& key : keys) {
        const Position& position = nodes[key & indexMask].position;
        const std::uint64_t sameObjects = joinCrowd(0, position.exits * 16U + position.liveBombs);
        const std::uint64_t sameWalls = joinCrowd(~0ULL, blastsOf(position));
        key += (sameObjects * sameObjectsPenalty + sameWalls * sameWallsPenalty) * rankScale / m_width
               << rankShift;
    }
    std::sort(keys.begin(), keys.end());

    m_work += layer.size * (2 + std::bit_width(layer.size) * 2 / 3);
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
