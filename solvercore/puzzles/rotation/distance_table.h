#pragma once

#include "puzzles/rotation/cell_maps.h"

#include <span>
#include <vector>

namespace sokoscope::puzzles {

/// For each way to place one digit's eight cells, the fewest moves that bring them to the centre.
class DistanceTable {
public:
    static constexpr int placementCount = 735471;

    /// Takes a few milliseconds, so it is not worth a cache on disk.
    DistanceTable();

    /// Built on first use.
    static const DistanceTable& shared();

    int distance(RotationCells cells) const { return m_distances[rankOf(cells)]; }

    std::span<const std::uint8_t> distances() const { return m_distances; }

private:
    static constexpr int halfBits = Rotation::cellCount / 2;
    static constexpr unsigned halfCount = 1U << halfBits;

    std::uint32_t rankOf(RotationCells cells) const {
        return m_highRanks[cells >> halfBits] + m_lowRanks[cells % halfCount];
    }

    void numberPlacements();

    std::array<std::uint32_t, halfCount> m_highRanks{};
    std::array<std::uint16_t, halfCount> m_lowRanks{};
    std::vector<std::uint8_t> m_distances;
};

} // namespace sokoscope::puzzles
