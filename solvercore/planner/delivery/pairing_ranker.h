// The best few ways to pair boxes with exits, each with a plan of its own.

#pragma once

#include "planner/host.h"

namespace sokoscope::planner {

/// Fills `best`, best first, and returns how many pairings there are. `known` is the request's best plan, if
/// it has one.
int findBestPairings(const Request& request, const std::optional<Plan>& known, const Host& host,
                     std::span<Candidate> best);

} // namespace sokoscope::planner
