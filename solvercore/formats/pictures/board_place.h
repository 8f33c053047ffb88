#pragma once

#include "formats/pictures/lattice.h"
#include "formats/pictures/picture.h"

#include <optional>

namespace sokoscope::pictures {

struct BoardPlace {
    QRect cells;         ///< Of the lattice, with the border: 16 by 12, or 12 by 16.
    float lead = 0;      ///< Over the next best place, in walls.
    bool cutOff = false; ///< Too much of it is outside the picture.
    bool wallsRepeat = false;
    float rating = 0; ///< Higher where the walls are alike and end at the border. The best is about 2.
};

/// Which cells of the lattice are the board. The floor need not reach the border, so it goes by the walls.
/// Empty if no border of walls goes round the floor. Floor is what is bluer than `blueLimit`.
std::optional<BoardPlace> placeBoard(const Picture& picture, const FittedLattice& lattice, float blueLimit);

} // namespace sokoscope::pictures
