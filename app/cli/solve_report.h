#pragma once

#include "planner/request.h"
#include "planner/result.h"

#include <QString>

#include <span>

namespace sokoscope::cli {

/// The board with rulers, and its boxes and exits listed beside it.
QString boardDrawing(const Board& board);

/// What `solve` tells people.
QString solveReport(const Request& request, const Result& result, std::span<const Candidate> candidates);

} // namespace sokoscope::cli
