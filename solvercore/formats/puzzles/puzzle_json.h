#pragma once

#include "puzzles/solve.h"

#include <QJsonObject>

namespace sokoscope::puzzles {

QJsonObject solutionJson(const Position& position, const Solution& solution, const SearchLimits& limits,
                         double milliseconds);

/// The line that stands in for a position that could not be read.
QJsonObject badPositionJson(const QString& message);

} // namespace sokoscope::puzzles
