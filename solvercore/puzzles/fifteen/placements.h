#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace sokoscope::puzzles {

/// Numbers the ways to place a few of the 15-puzzle's tiles, and the blank. The other tiles move for free, so
/// all that matters of the blank is its region: the connected free cells that it is among.
class Placements {
public:
    static constexpr int mostTiles = 7;

    struct Placement {
        std::uint16_t cells;  ///< A bit for each cell that holds one of the tiles.
        std::uint16_t region; ///< Numbered across all sets of cells.
        std::uint16_t order;  ///< The rank of the permutation in which the tiles are read.
    };

    /// A tile sliding into the blank's region.
    struct Slide {
        int from;
        int to;
    };

    explicit Placements(int tileCount);

    int orderCount() const { return m_orderCount; }

    int regionCount() const { return static_cast<int>(m_regions.size()); }

    /// `cells[i]` is where tile `i` stands.
    Placement placementOf(std::span<const int> cells, int blank) const;

    /// The placement of a region with the tiles in their first order.
    Placement firstPlacementOf(int region) const;

    std::vector<Slide> slidesInto(int region) const;

    /// What a slide does to each order, by rank.
    const std::uint16_t* reordering(std::uint16_t cells, Slide slide) const {
        const int before = shapeOf(cells).tilesBefore[slide.from];
        const int after = shapeOf(cells).tilesBefore[slide.to] - (slide.from < slide.to);
        return &m_reorderings[(before * m_tileCount + after) * m_orderCount];
    }

    Placement after(Placement placement, Slide slide) const {
        const auto cells = static_cast<std::uint16_t>(placement.cells ^ 1 << slide.from ^ 1 << slide.to);
        return {cells, shapeOf(cells).regionOf[slide.from],
                reordering(placement.cells, slide)[placement.order]};
    }

private:
    struct Shape {
        std::array<std::uint16_t, 16> regionOf;
        std::array<std::uint8_t, 16> tilesBefore;
    };

    struct Region {
        std::uint16_t tiles;
        std::uint16_t free;
    };

    const Shape& shapeOf(std::uint16_t cells) const { return m_shapes[m_shapeNumbers[cells]]; }

    void addShape(std::uint16_t cells);
    void listReorderings();

    int m_tileCount;
    int m_orderCount = 1;
    std::vector<std::uint16_t> m_shapeNumbers;
    std::vector<Shape> m_shapes;
    std::vector<Region> m_regions;
    std::vector<std::uint16_t> m_reorderings;
};

} // namespace sokoscope::puzzles
