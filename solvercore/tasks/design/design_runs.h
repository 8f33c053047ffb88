#pragma once

#include "analysis/design/fairness.h"
#include "analysis/generator/generator.h"
#include "tasks/solve_runner.h"

#include <functional>

namespace sokoscope {

// Both block, spread their work over `runner.threads`, and report in order, one call at a time.

/// Solves `request` under each labelling of its board. After a stop, the trials are those finished before it.
std::vector<Trial> surveyLabellings(const Request& request, const RunnerOptions& runner,
                                    const std::function<void(const Trial&)>& report);

/// Makes maps 0 to `count - 1` of the seed's series, and ends at the first that is not found or for which
/// `report` returns false. Returns how many were reported.
int generateMaps(const GeneratorOptions& options, int count, const RunnerOptions& runner,
                 const std::function<bool(int index, const GeneratedMap&)>& report);

} // namespace sokoscope
