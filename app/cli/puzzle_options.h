#pragma once

#include "cli/arguments.h"
#include "puzzles/solve.h"

namespace sokoscope::cli {

struct PuzzleSettings {
    puzzles::Position like; ///< Gives the puzzle, with its goal or metric.
    puzzles::Algorithm algorithm{};
    puzzles::SearchLimits limits;
    std::optional<qint64> timeLimitMs;
    bool json = false;
};

Options puzzleOptions();
PuzzleSettings puzzleSettingsFrom(const Arguments& arguments);

} // namespace sokoscope::cli
