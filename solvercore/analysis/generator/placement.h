#pragma once

#include "analysis/generator/generator.h"
#include "analysis/generator/site.h"

namespace sokoscope {

/// Puts boxes, exits and bombs where a designer would, on one layout of walls.
class Placement {
public:
    Placement(const Site& site, const Grid& drawn, bool hasBombs);

    /// The drawing with the walls, the car and all the objects. Empty if they do not fit.
    std::optional<Grid> populate(const GeneratorOptions& options, Random& random) const;

    /// Moves one of the added objects elsewhere: one of `suspects`, if it can. Empty if nothing can move.
    std::optional<Grid> vary(Grid grid, const Bitboard& suspects, Random& random) const;

private:
    bool place(Grid& grid, Tile tile, Random& random) const;
    Bitboard spotsFor(Tile tile, const Grid& grid, Random& random) const;

    Grid m_start;
    bool m_hasBombs;
    Bitboard m_drawnPockets;
    Bitboard m_sealed;
    Bitboard m_pushable; ///< Off the border, with floor on two opposite sides.
    Bitboard m_arrivals; ///< Where a push can end.
    Bitboard m_nooks;    ///< With walls on two sides or more.
};

} // namespace sokoscope
