#pragma once

#include "tasks/solve_options.h"

#include <functional>

namespace sokoscope {

class Documents;

// The robot and the contest's rules are chosen once, for every map.

/// Those of the map in front, or else those that a new map would get.
SolveOptions optionsInFront(const Documents& documents);

/// In every open map and set, and in what is remembered for the next.
void changeOptionsEverywhere(const Documents& documents, const std::function<void(SolveOptions&)>& change);

} // namespace sokoscope
