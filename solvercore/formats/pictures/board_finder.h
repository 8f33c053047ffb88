#pragma once

#include "formats/expected.h"
#include "formats/pictures/cell_reader.h"

namespace sokoscope::pictures {

struct FoundBoard {
    Corners corners;
    CellReading reading;
    bool surelyPlaced = true;  ///< False if the border may as well be a cell further on.
    bool surelyUpright = true; ///< False if it may as well be half a turn out.
};

/// Finds the organisers' board anywhere in a screenshot or a photo, and reads it upright.
Expected<FoundBoard> findBoard(const Picture& picture);

} // namespace sokoscope::pictures
