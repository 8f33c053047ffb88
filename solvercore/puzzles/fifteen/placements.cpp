#include "puzzles/fifteen/placements.h"

#include "puzzles/fifteen/fifteen.h"
#include "puzzles/sliding.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace sokoscope::puzzles {

namespace {

/// The place of a permutation in dictionary order.
std::uint16_t rankOfOrder(std::span<const int> order) {
    std::size_t rank = 0;
    for (std::size_t place = 0; place < order.size(); ++place) {
        rank *= order.size() - place;
        for (const int later : order.subspan(place))
            rank += later < order[place];
    }
    return static_cast<std::uint16_t>(rank);
}

unsigned connectedCells(unsigned seed, unsigned free) {
    for (unsigned before = 0; seed != before;) {
        before = seed;
        seed |= (seed << 4 | seed >> 4 | (seed & 0x7777) << 1 | (seed & 0xEEEE) >> 1) & free;
    }
    return seed;
}

} // namespace

Placements::Placements(int tileCount) : m_tileCount(tileCount), m_shapeNumbers(1 << Fifteen::cellCount) {
    for (int factor = 2; factor <= tileCount; ++factor)
        m_orderCount *= factor;
    for (unsigned cells = 0; cells < m_shapeNumbers.size(); ++cells) {
        if (std::popcount(cells) == tileCount)
            addShape(static_cast<std::uint16_t>(cells));
    }
    listReorderings();
}

void Placements::addShape(std::uint16_t cells) {
    m_shapeNumbers[cells] = static_cast<std::uint16_t>(m_shapes.size());
    Shape& shape = m_shapes.emplace_back();
    unsigned unassigned = ~static_cast<unsigned>(cells) & 0xFFFF;
    for (int cell = 0; cell < Fifteen::cellCount; ++cell) {
        shape.tilesBefore[cell] = static_cast<std::uint8_t>(std::popcount(cells & ((1U << cell) - 1)));
        if ((unassigned >> cell & 1) == 0)
            continue;
        const unsigned free = connectedCells(1U << cell, unassigned);
        unassigned ^= free;
        for (unsigned rest = free; rest != 0; rest &= rest - 1)
            shape.regionOf[std::countr_zero(rest)] = static_cast<std::uint16_t>(m_regions.size());
        m_regions.push_back({cells, static_cast<std::uint16_t>(free)});
    }
}

void Placements::listReorderings() {
    std::vector<int> order(m_tileCount);
    std::vector<int> moved;
    std::iota(order.begin(), order.end(), 0);
    for (int before = 0; before < m_tileCount; ++before) {
        for (int after = 0; after < m_tileCount; ++after) {
            do {
                moved = order;
                moved.erase(moved.begin() + before);
                moved.insert(moved.begin() + after, order[before]);
                m_reorderings.push_back(rankOfOrder(moved));
            } while (std::next_permutation(order.begin(), order.end()));
        }
    }
}

Placements::Placement Placements::placementOf(std::span<const int> cells, int blank) const {
    std::uint16_t occupied = 0;
    for (const int cell : cells)
        occupied |= static_cast<std::uint16_t>(1 << cell);
    const Shape& shape = shapeOf(occupied);
    std::vector<int> order(cells.size());
    for (int tile = 0; tile < m_tileCount; ++tile)
        order[shape.tilesBefore[cells[tile]]] = tile;
    return {occupied, shape.regionOf[blank], rankOfOrder(order)};
}

Placements::Placement Placements::firstPlacementOf(int region) const {
    return {m_regions[region].tiles, static_cast<std::uint16_t>(region), 0};
}

std::vector<Placements::Slide> Placements::slidesInto(int region) const {
    std::vector<Slide> slides;
    for (unsigned tiles = m_regions[region].tiles; tiles != 0; tiles &= tiles - 1) {
        const int from = std::countr_zero(tiles);
        for (const char letter : slideLetters) {
            const std::optional<int> to = cellBeside(from, letter, Fifteen::side);
            if (to && (m_regions[region].free >> *to & 1) != 0)
                slides.push_back({from, *to});
        }
    }
    return slides;
}

} // namespace sokoscope::puzzles
