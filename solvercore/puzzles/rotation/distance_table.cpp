#include "puzzles/rotation/distance_table.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sokoscope::puzzles {

namespace {

/// The board's turns and reflections. Each maps moves to moves and the centre to itself.
std::vector<CellMap> rotationSymmetries() {
    constexpr int last = Rotation::side - 1;
    std::vector<CellMap> maps;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        std::array<int, Rotation::cellCount> sources{};
        for (int cell = 0; cell < Rotation::cellCount; ++cell) {
            int row = Rotation::places[cell] / Rotation::side;
            int column = Rotation::places[cell] % Rotation::side;
            row = (symmetry & 1) != 0 ? last - row : row;
            column = (symmetry & 2) != 0 ? last - column : column;
            if ((symmetry & 4) != 0)
                std::swap(row, column);
            const auto place = std::ranges::find(Rotation::places, row * Rotation::side + column);
            sources[cell] = static_cast<int>(place - Rotation::places.begin());
        }
        maps.emplace_back(sources);
    }
    return maps;
}

} // namespace

// Breadth-first from the centre. Symmetric placements are equally far, so only one of each eight is expanded.
DistanceTable::DistanceTable() {
    constexpr std::uint8_t unknown = 255;
    numberPlacements();
    m_distances.assign(placementCount, unknown);
    m_distances[rankOf(rotationCentre)] = 0;
    const std::vector<CellMap> symmetries = rotationSymmetries();
    const auto& moves = rotationMoveMaps();
    std::vector<RotationCells> layer{rotationCentre};
    for (std::uint8_t depth = 1; !layer.empty(); ++depth) {
        for (const RotationCells cells : std::exchange(layer, {})) {
            for (const CellMap& move : moves) {
                const RotationCells moved = move(cells);
                if (distance(moved) != unknown)
                    continue;
                layer.push_back(moved);
                for (const CellMap& symmetry : symmetries)
                    m_distances[rankOf(symmetry(moved))] = depth;
            }
        }
    }
}

const DistanceTable& DistanceTable::shared() {
    static const DistanceTable table;
    return table;
}

void DistanceTable::numberPlacements() {
    std::array<std::uint16_t, halfBits + 1> halvesWithBits{};
    for (unsigned low = 0; low < halfCount; ++low)
        m_lowRanks[low] = halvesWithBits[std::popcount(low)]++;
    std::uint32_t rank = 0;
    for (unsigned high = 0; high < halfCount; ++high) {
        m_highRanks[high] = rank;
        if (std::popcount(high) <= 8)
            rank += halvesWithBits[8 - std::popcount(high)];
    }
}

} // namespace sokoscope::puzzles
