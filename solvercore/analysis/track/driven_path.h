#pragma once

#include "analysis/given_path.h"
#include "analysis/track/pose.h"

namespace sokoscope {

/// The grid path that a car's poses amount to.
struct DrivenPath {
    GivenPath path;

    /// When the car was at the end of each step, and first of all when it was at the start.
    std::vector<double> stepSeconds;
};

/// The poses are smoothed, and `speeds` are theirs. A slanted leg on which the car's square overlaps a wall
/// by more than `wallDepth` cells is not clear.
DrivenPath drivenPathOf(Poses poses, std::span<const float> speeds, const Board& start,
                        const ReturnRule& returnRule, double wallDepth);

/// One of those walls that the car's square overlaps by more than `depth` cells, both across and down.
std::optional<Cell> wallUnderCar(Point car, const Bitboard& walls, double depth);

} // namespace sokoscope
