#pragma once

#include "cli/map_options.h"
#include "tasks/solve_options.h"

namespace sokoscope::cli {

/// `--effort` and `--threads`, for every command that solves.
Options effortOptions();
Effort effortFrom(const Arguments& arguments);

/// `--scan`, `--no-scan`, `--skip` and `--camera-range`.
Options scanOptions();

/// `--objective` and the robot's timings.
Options rankingOptions();
Ranking rankingFrom(const Arguments& arguments);

/// `--contest`, and the figures of its rules.
Options contestOptions();

/// All of the above, with `--time-limit`, `--profile`, `--partial` and the constraints.
Options solveOptions();

/// These take the defaults for options that the command does not have. The runner stops on Ctrl+C.
RunnerOptions runnerOptionsFrom(const Arguments& arguments);
SolveOptions solveOptionsFrom(const Arguments& arguments);

/// With `--pin`, and checked against the board.
SolveOptions solveOptionsFor(const Arguments& arguments, const Board& board);

} // namespace sokoscope::cli
