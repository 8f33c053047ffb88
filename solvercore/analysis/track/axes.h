#pragma once

#include "analysis/track/car_run.h"

namespace sokoscope {

enum class LengthUnit : std::uint8_t { Cell, Metre, Centimetre, Millimetre };

inline constexpr std::array allLengthUnits{LengthUnit::Cell, LengthUnit::Metre, LengthUnit::Centimetre,
                                           LengthUnit::Millimetre};

inline constexpr double contestCellCentimetres = 20;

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

/// How well the poses, as the car sent them, make a drive under those axes: the cells of the plan that they
/// follow, and the legal steps that they make. Negative if they cannot be a drive on this board.
double fitOfAxes(Poses sent, const Axes& axes, const RunSetting& setting);

/// The axes that fit the start of those poses best; `usual` unless others fit clearly better.
Axes bestAxes(Poses sent, const Axes& usual, const RunSetting& setting);

/// The same among those that differ from `usual` only in their unit.
Axes bestUnit(Poses sent, const Axes& usual, const RunSetting& setting);

} // namespace sokoscope
