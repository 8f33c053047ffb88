// Which boxes to deliver, where not all can be.

#pragma once

#include "planner/common/arena.h"
#include "planner/common/monitor.h"

namespace sokoscope::planner {

/// The plan with the best score that is found. The `unread` targets are of no use to it.
/// Empty only if the host said stop before there was any.
std::optional<Plan> planBestScore(const Request& request, NumberSet unreadBoxes, NumberSet unreadExits,
                                  const ContestRules& rules, Arena arena, Monitor& monitor);

} // namespace sokoscope::planner
