// The beam's waiting positions. A move adds only a little cost, so a ring of a few layers is enough.

#pragma once

#include "planner/common/arena.h"
#include "planner/delivery/search/position.h"
#include "planner/delivery/tuning.h"

#include <utility>

namespace sokoscope::planner {

/// One object's journey: a straight run, or else the way that its sweep finds.
struct BeamMove {
    std::uint32_t parent = 0; ///< The move before, in the beam's history.
    Cell from;
    Cell to;
    Direction direction = Direction::Up;
    bool straight = true;
};

struct BeamNode {
    Position position;
    BeamMove move;
    std::uint32_t hash = 0;
    std::uint16_t cost = 0;
    std::uint16_t total = 0; ///< The cost, and the estimate of the rest.
};

/// The positions waiting to be expanded, by what they have cost. Each layer keeps only those that look best.
class BeamLayers {
public:
    static constexpr int lookAhead = tuning::beam::lookAhead;

    /// What a unit of width takes: two nodes in each layer and in a spare one, room to sort them, and least
    /// totals.
    static constexpr std::size_t bytesPerWidth = (lookAhead + 1) * 2 * sizeof(BeamNode) + 2 * 32 +
                                                 tuning::beam::leastTotalsPerWidth * sizeof(std::uint16_t);

    /// A layer holds the costs that differ only in their lowest `costShift` bits.
    BeamLayers(int width, int costShift, Arena& arena);

    bool fits() const { return !m_keys.empty(); }

    bool empty() const;

    /// The best total handed out so far with the same walls and exits as that position.
    int leastTotalLike(const Position& position) const { return leastTotalOf(position); }

    /// The greatest total that a node of this cost can have and still be kept, given `leastTotalLike` it.
    int limitFor(int cost, int leastTotal) const {
        const int rank = m_layers[slotFor(cost)].limit;
        return rank <= leastTotal ? rank
                                  : leastTotal + (rank - leastTotal) / (1 + tuning::beam::excessPenalty);
    }

    void add(const BeamNode& node);

    /// Moves on to the next layer and returns its nodes, best first. They are good until the next call.
    std::span<BeamNode> advance();

    /// The work done since the last call.
    std::uint64_t takeWork() { return std::exchange(m_work, 0); }

private:
    struct Layer {
        std::uint32_t size = 0;
        int limit = 0xFFFF;
    };

    int slotFor(int cost) const {
        return std::clamp(cost >> m_costShift, m_cost + 1, m_cost + lookAhead - 1) % lookAhead;
    }

    std::span<BeamNode> nodesOf(int slot) const {
        return m_nodes.subspan(std::size_t{m_capacity} * slot, m_capacity);
    }

    std::uint16_t& leastTotalOf(const Position& position) const;
    void trim(int slot);
    void rankByTotal(std::span<const BeamNode> nodes, std::span<std::uint64_t> keys) const;
    void penaliseSimilar(std::span<const BeamNode> nodes, std::span<std::uint64_t> keys);

    std::uint32_t m_width;
    std::uint32_t m_capacity;
    int m_costShift;
    int m_cost = -1;
    std::uint64_t m_work = 0;
    std::span<BeamNode> m_nodes;
    std::span<std::uint16_t> m_similarCounts;
    std::span<std::uint16_t> m_leastTotals; ///< By walls and exits, of the nodes handed out so far.
    std::span<std::uint64_t> m_keys;
    std::array<Layer, lookAhead> m_layers{};
};

} // namespace sokoscope::planner
