#pragma once

#include "analysis/track/car_run.h"

namespace sokoscope {

enum class LengthUnit : std::uint8_t { Cell, Metre, Centimetre, Millimetre };

inline constexpr std::array allLengthUnits{LengthUnit::Cell, LengthUnit::Metre, LengthUnit::Centimetre,
                                           LengthUnit::Millimetre};

inline constexpr double contestCellCentimetres = 20;
inline constexpr double leastCellCentimetres = 1;
inline constexpr double mostCellCentimetres = 1000;

/// In cells, from the board's corner.
inline constexpr double farthestOrigin = 100;

/// How a car's x and y lie on the board.
struct Axes {
    LengthUnit unit = LengthUnit::Cell;
    bool swapped = false; ///< Its x runs along the columns, and its y along the rows.
    bool xLeft = false;   ///< These two are of the board's axes, after any swap.
    bool yUp = false;
    std::optional<Point> origin; ///< The place of its (0, 0); by default the car's start.
    double cellCentimetres = contestCellCentimetres;

    Point toBoard(Point sent, Cell start) const;
    Point toCar(Point place, Cell start) const;

    bool operator==(const Axes&) const = default;
};

/// The axes under which the poses, as the car sent them, follow the plan farthest and make most legal steps;
/// `usual` unless others fit clearly better.
Axes bestAxes(Poses sent, const Axes& usual, const RunSetting& setting);

/// The same among those that differ from `usual` only in their unit.
Axes bestUnit(Poses sent, const Axes& usual, const RunSetting& setting);

} // namespace sokoscope
