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
    int turns = 0; ///< Of the whole drives, like the steps.
    int steps = 0;
    int bounds = 0;             ///< The lower bounds of the plans.
    std::int64_t turningMs = 0; ///< What a robot that turns takes for the whole drives.
    std::int64_t mecanumMs = 0; ///< What a mecanum car takes for the whole drives.
    std::uint64_t nodes = 0;    ///< Positions generated: it changes whenever the search does.
    double seconds = 0;
    double longestSeconds = 0;
};

SuiteTotals runSuite(const std::vector<Request>& requests, Effort effort, const RunnerOptions& options);

} // namespace sokoscope::test
