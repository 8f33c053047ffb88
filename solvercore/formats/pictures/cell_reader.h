#pragma once

#include "formats/pictures/car_spot.h"
#include "formats/pictures/corners.h"
#include "rules/grid.h"

namespace sokoscope::pictures {

/// What a picture shows between four corners.
struct CellReading {
    Grid grid = Grid(); ///< 16 by 12, with a whole border. It has no car if the picture shows none.
    Bitboard doubtful;
    std::optional<CarSpot> car;
    bool exitGuessed = false; ///< The car is taken to hide an exit, since one is missing.
    QPointF wallLightSide;    ///< See `WallLook::lightSide`.
};

/// Corners that make no outline give an empty room, all of it doubtful.
CellReading readCells(const Picture& picture, const Corners& corners);

} // namespace sokoscope::pictures
