#include "puzzles/rotation/distance_table.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sokoscope::puzzles {

namespace {

/// The board's turns and reflections. Each maps moves to moves and the centre to itself.
CellMaps rotationSymmetries() {
    constexpr int last = Rotation::side - 1;
    CellMaps maps;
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
        maps.define(symmetry, sources);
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
    const CellMaps symmetries = rotationSymmetries();
    const auto& moves = rotationMoveMaps();
    std::uint8_t* const distances = m_distances.data();
    std::vector<RotationCells> queue;
    queue.reserve(placementCount / 7);
    queue.push_back(rotationCentre);
    // Neighbours are sifted in batches and without a branch, since whether one is new cannot be predicted.
    std::array<RotationCells, 256> batch{};
    std::size_t next = 0;
    for (std::uint8_t depth = 1; next < queue.size(); ++depth) {
        for (const std::size_t layerEnd = queue.size(); next < layerEnd;) {
            std::size_t count = 0;
            for (; next < layerEnd && count + Rotation::moveCount <= batch.size(); ++next) {
                for (const RotationCells moved : moves.images(queue[next])) {
                    batch[count] = moved;
                    count += distances[rankOf(moved)] == unknown;
                }
            }
            for (const RotationCells cells : std::span(batch).first(count)) {
                if (distances[rankOf(cells)] != unknown)
                    continue;
                queue.push_back(cells);
                for (const RotationCells twin : symmetries.images(cells))
                    distances[rankOf(twin)] = depth;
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
