// From C structures to a request.

#pragma once

#include "planner/request.h"

#include <sokoscope.h>

namespace sokoscope::planner {

/// Checks all that a C caller gave, and fills the request if the answer is SOKOSCOPE_NO_REASON.
sokoscope_reason_code readRequest(const sokoscope_board& board, const sokoscope_labels* labels,
                                  const sokoscope_options& options, Request& request);

/// The same for a mecanum car, whose figures go into a request that `readRequest` has filled.
sokoscope_reason_code readMecanum(const sokoscope_mecanum& car, Request& request);

} // namespace sokoscope::planner
