// A level as the contest plays it. The organisers' file has no car and no labels, so neither counts as drawn.

#pragma once

#include "analysis/design/fairness.h"
#include "formats/sets/contest_set.h"
#include "tasks/solve_options.h"

namespace sokoscope {

/// The car is where it starts in a file that has none. A level for any exit loses its labels.
Grid playedGrid(const Level& level);

/// With no labels. Empty if that grid has faults or no box.
std::optional<Board> playedBoard(const Level& level);

/// The user's robot, camera and effort under contest rules, less all that is about one map or one machine.
SolveOptions optionsForSet(const SolveOptions& chosen);

/// Back to the start. A search that runs out of budget at quick effort gets a second try.
Trial solveAsPlayed(const Board& board, const SolveOptions& options, SolveRunner& runner);

/// One run of the level: with the map's own labels if they are complete, and else with dealt ones.
std::optional<Trial> exampleRun(const Level& level, const SolveOptions& options,
                                const std::atomic<bool>* cancelled);

} // namespace sokoscope
