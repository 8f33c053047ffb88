#pragma once

#include "rules/board.h"

namespace sokoscope {

inline constexpr int maxCameraRange = 3;

/// The direction in which the car can read a target now, if it can.
/// Walls, boxes and bombs block the line; a box or bomb on an exit hides it.
std::optional<Direction> sightOf(const Board& board, TargetKind kind, int number, int cameraRange = 1);

/// Up 0, right −90, down 180, left 90.
constexpr int yawOf(Direction direction) {
    constexpr std::array yaws{0, -90, 180, 90};
    return yaws[indexOf(direction)];
}

} // namespace sokoscope
