// From a result to a mecanum car's route.

#pragma once

#include "planner/request.h"

#include <sokoscope.h>

namespace sokoscope::planner {

/// Lists the legs of the one phase that `found` has solved. False if the route has no room for them all.
bool writeRoute(const Request& request, const Result& found, sokoscope_route& route);

} // namespace sokoscope::planner
