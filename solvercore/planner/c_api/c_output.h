// From a result to C structures.

#pragma once

#include "planner/result.h"

#include <sokoscope.h>

namespace sokoscope::planner {

constexpr sokoscope_cell cellForC(Cell cell) {
    return {static_cast<std::uint8_t>(cell.x()), static_cast<std::uint8_t>(cell.y())};
}

/// Leaves out what has been delivered or detonated.
sokoscope_board boardForC(const Board& board, sokoscope_cell home);

/// Fills a zeroed result from that of one phase.
sokoscope_status writeResult(const Result& from, const Board& start, const ReturnRule& returnRule,
                             sokoscope_cell home, sokoscope_result& to);

} // namespace sokoscope::planner
