#pragma once

#include "puzzles/position.h"
#include "puzzles/search/control.h"

namespace sokoscope::puzzles {

class PatternDatabases;

struct Solution {
    Algorithm algorithm =
        Algorithm::BreadthFirst; ///< The one that ran, which may stand in for the one asked.
    Ending ending = Ending::Cancelled;
    MoveList moves;
    int length = 0; ///< In the position's metric.
    SearchStats stats;
    std::size_t tableBytes = 0; ///< Of the precomputed tables that it used.

    bool solved() const { return ending == Ending::Solved; }

    bool optimal() const { return solved() && algorithm != Algorithm::DepthFirst; }
};

/// The algorithms that suit a puzzle, its default first.
std::span<const Algorithm> algorithmsFor(PuzzleKind kind);

/// Limits under which every algorithm ends. `level` is 0, 1 or 2, for a quick, normal or deep search.
SearchLimits limitsFor(PuzzleKind kind, Algorithm algorithm, int level = 1);

/// A proof that needs no search, if there is one.
std::optional<Ending> plainlyUnsolvable(const Position& position);

/// The position that `SearchStats::lastExpanded` stands for. Things that the search does not tell apart may
/// have changed places.
Position positionOfKey(const Position& start, std::uint64_t key);

bool needsPatternDatabases(const Position& position, Algorithm algorithm);

/// The position must be valid, the algorithm one of `algorithmsFor`, and `patterns` given where needed.
/// For the rotation game, the solution is the first of the shortest in dictionary order.
Solution solve(const Position& position, Algorithm algorithm, const SearchControl& control = {},
               const PatternDatabases* patterns = nullptr);

} // namespace sokoscope::puzzles
