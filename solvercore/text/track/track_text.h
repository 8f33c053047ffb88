#pragma once

#include "analysis/track/axes.h"

#include <QString>

namespace sokoscope {

QString codeOf(DepartureKind kind);
QString codeOf(LengthUnit unit);
QString nameOf(DepartureKind kind);
QString nameOf(LengthUnit unit);

/// "x right, y up".
QString directionsText(const Axes& axes);

/// "cm, x right, y up".
QString describe(const Axes& axes);

/// "Leg 7 ran 21 cm too far and pushed box B against the wall at (5, 3)." `frames` are the run's.
QString describe(const Departure& departure, const CarRun& run, const Frames& frames, double cellCentimetres);

/// That sentence, or that the car kept to its plan, or that there is no plan.
QString followingText(const CarRun& run, const Frames& frames, double cellCentimetres);

/// "0.50 s a cell and 0.60 s a leg, ...".
QString describe(const RobotFit& fit);

/// That the organisers' program is only approximated.
QString approximationText();

} // namespace sokoscope
