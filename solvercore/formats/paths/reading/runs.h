// The second half of reading a path: turning what was found into steps on a board.

#pragma once

#include "formats/paths/finding/found_path.h"

#include <span>

namespace sokoscope::reading {

struct PathInput {
    const FoundPath& found;
    const Board& start;
    const ReturnRule& returnRule;
    const PathOptions& options;
};

using Moves = std::span<const MoveToken>;
using Points = std::span<const FoundPoint>;

/// There is at least one, which may be empty.
std::vector<Moves> splitIntoRuns(Moves moves, const PathInput& input);
std::vector<Points> splitIntoRuns(Points points, const PathInput& input);

Expected<PathReading> readRun(Moves moves, const PathInput& input);
Expected<PathReading> readRun(Points points, const PathInput& input);

/// How a part of a path fares, with the case of its letters ignored.
struct Progress {
    bool legal = true;
    bool torn = false; ///< It ends in a broken waypoint, from which nothing can go on.
    int delivered = 0;
    int straightLegs = 0; ///< Of those that are legal. In letters, each step is one.
    int steps = 0;
};

/// Both drive the board's car as far as is legal.
Progress drive(Board& board, Moves moves, const PathFrame& frame, const PathInput& input);
Progress drive(Board& board, Points points, const PathFrame& frame, const PathInput& input);

/// The plainest coordinates, unless others clearly fit better. The user's choice goes first.
PathFrame fittingFrame(Moves moves, const PathInput& input);
PathFrame fittingFrame(Points points, const PathInput& input);

} // namespace sokoscope::reading
