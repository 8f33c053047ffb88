#pragma once

#include "rules/bitboard.h"
#include "rules/random.h"

namespace sokoscope {

/// A board whose walls are being laid out.
struct Site {
    int width = maxWidth;
    int height = maxHeight;
    Cell car;
    Bitboard walls;    ///< The inner ones.
    Bitboard reserved; ///< Cells that must stay floor.

    Bitboard interior() const { return Bitboard::rectangle(1, 1, width - 2, height - 2); }

    Bitboard floor() const { return interior() - walls; }

    /// The floor that walls cut off from the car.
    Bitboard sealedFloor() const;

    /// Adds the walls, unless they cover a reserved cell or cut off any floor other than `toSeal`.
    bool build(const Bitboard& shape, const Bitboard& toSeal = {});

    /// The same, for a shape that must also keep a cell's distance from every other wall.
    bool buildApart(const Bitboard& shape, const Bitboard& toSeal = {});
};

/// The cells and their eight neighbours. The cells must lie inside the border.
Bitboard withSurroundings(const Bitboard& cells);

/// The set must not be empty.
Cell randomCell(const Bitboard& cells, Random& random);

} // namespace sokoscope
