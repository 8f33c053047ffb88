#pragma once

#include "planner/request.h"

namespace sokoscope::test {

/// The least score of a plan that meets the request, its return included, by Dijkstra over single steps.
/// It shares no code with the planner or the replay. At most 24 inner cells, 3 boxes and 2 bombs.
std::optional<Score> bruteForce(const Request& request);

} // namespace sokoscope::test
