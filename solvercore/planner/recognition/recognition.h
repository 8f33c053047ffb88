// Recognition, as the rest of the planner sees it: the route that reads the labels before any is known.

#pragma once

#include "planner/common/arena.h"
#include "planner/common/monitor.h"

namespace sokoscope::planner {

/// Finds the route that reads the labels, within `work` if that is not 0. Sets the result's recognition, or
/// else its reason.
void findRecognition(const Request& request, std::uint64_t work, Arena arena, Monitor& monitor,
                     Result& result);

} // namespace sokoscope::planner
