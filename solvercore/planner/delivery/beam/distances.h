// The tables behind the beam's estimate: what it costs to push a lone box to each exit, and to drive from
// each exit.

#pragma once

#include "planner/delivery/beam/cost_row.h"
#include "planner/delivery/beam/weights.h"
#include "planner/delivery/search/problem.h"

namespace sokoscope::planner {

/// What distances depend on.
struct WallLayout {
    Bitboard floor;
    Bitboard blastable; ///< Walls that can be passed at a high cost, while bombs remain.

    bool operator==(const WallLayout&) const = default;

    std::uint64_t hash() const { return hashOf(floor, blastable.any() ? 1 : 0); }
};

/// Estimated costs on one layout for a box that is alone there, and for the car between deliveries.
/// A view of bytes that its maker owns. Entry e of a row is for exit slot e; later entries mean nothing.
class Distances {
public:
    static std::size_t bytesFor(int exits) {
        return (2 * entryCount * exits + 2 * CostRow::size + 7) / 8 * 8;
    }

    Distances() = default;

    Distances(std::uint8_t* bytes, int exits) : m_bytes(bytes), m_exits(exits) {}

    /// From a push that way, to the box's delivery.
    CostRow toExits(Cell box, Direction direction) const {
        return CostRow::load(m_bytes + offsetOf(box, direction));
    }

    int toExit(Cell box, Direction direction, int exit) const {
        return m_bytes[offsetOf(box, direction) + exit];
    }

    /// For the car, from a delivery until it starts that push.
    CostRow fromExits(Cell box, Direction direction) const {
        return CostRow::load(drives() + offsetOf(box, direction));
    }

    CostRow home() const { return CostRow::load(homeRow()); }

private:
    friend class DistanceBuilder;

    static constexpr int entryCount = (cellCount - 2 * maxWidth) * 4;

    int offsetOf(Cell cell, Direction direction) const {
        return ((cell.index() - maxWidth) * 4 + indexOf(direction)) * m_exits;
    }

    std::uint8_t* drives() const { return m_bytes + entryCount * m_exits; }

    std::uint8_t* homeRow() const { return drives() + entryCount * m_exits + CostRow::size; }

    std::uint8_t* m_bytes = nullptr;
    int m_exits = 0;
};

/// Works out Distances for all exits at once, by sweeping the board until nothing changes. It holds the
/// scratch.
class DistanceBuilder {
public:
    /// Returns the work done.
    int build(const Problem& problem, const WallLayout& layout, Weights weights, const Distances& into);

private:
    /// What it costs to get round a box.
    enum Detour : std::uint8_t { Near, Far, ThroughWall, Impossible };

    void classifyDetours(const WallLayout& layout);
    int settleBoxes(const Problem& problem, const WallLayout& layout, Weights weights);
    int settleCar(const Problem& problem, Weights weights);
    CostRow costsHome(const Problem& problem, Weights weights) const;

    template <Direction Dir>
    bool relaxBox(int cell, const CostRow& entry);

    std::array<PerDirection<CostRow>, cellCount> m_rows;
    std::array<std::array<Detour, 6>, cellCount> m_detours;
    std::array<std::uint8_t, cellCount> m_exitAt;
    std::array<std::uint8_t, cellCount> m_cells;
    std::array<std::uint8_t, cellCount> m_ground;
    std::array<std::array<CostRow, 4>, 2> m_detourCosts; ///< For a right angle and for a reversal.
    std::array<CostRow, maxBoxes + 1> m_arrivalCaps;
    int m_cellCount;
};

} // namespace sokoscope::planner
