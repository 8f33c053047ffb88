#pragma once

#include "puzzles/solve.h"
#include "tasks/puzzles/pattern_cache.h"

namespace sokoscope::puzzles {

struct PuzzleRun {
    Solution solution;
    double milliseconds = 0; ///< Of the search, without loading or building its tables.
    QString warning;         ///< If the pattern databases could not be saved.
};

/// Gets the tables that the algorithm needs, then solves. `building` is told the fraction built, if they must
/// be.
PuzzleRun runPuzzle(const Position& position, Algorithm algorithm, const SearchControl& control,
                    const std::function<void(double)>& building,
                    PatternCache& cache = PatternCache::shared());

} // namespace sokoscope::puzzles
