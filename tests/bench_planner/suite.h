#pragma once

#include "tasks/solve_runner.h"

namespace sokoscope::test {

/// The graded maps in maps/, with labels known, returning to the start.
std::vector<Request> bundledRequests();

/// The same for seeded maps of 3 to 6 boxes and up to 3 bombs. The generator asks the planner, so these
/// can change when it does.
std::vector<Request> generatedRequests(int count);

struct SuiteTotals {
    int solved = 0;
    int proved = 0;
    int turns = 0;
    int steps = 0;
    std::int64_t mecanumMs = 0; ///< What a mecanum car takes for the whole drives.
    std::uint64_t nodes = 0;    ///< Positions generated: it changes whenever the search does.
    double seconds = 0;
    double longestSeconds = 0;
};

SuiteTotals runSuite(const std::vector<Request>& requests, Effort effort, const RunnerOptions& options);

} // namespace sokoscope::test
