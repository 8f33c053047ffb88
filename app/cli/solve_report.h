#pragma once

#include "tasks/solve.h"

#include <QString>

#include <span>

namespace sokoscope::cli {

/// The board with rulers, and its boxes and exits listed beside it.
QString boardDrawing(const Board& board);

/// What `solve` tells people.
QString solveReport(const Solved& solved, const ContestRules& rules, std::span<const Candidate> candidates);

} // namespace sokoscope::cli
