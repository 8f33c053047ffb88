#pragma once

#include "formats/paths/reading/runs.h"

namespace sokoscope::reading {

/// Empty if the waypoint is broken or off the board.
std::optional<Cell> cellOf(const FoundPoint& point, const PathFrame& frame, const Board& board);

/// Drives a board's car from waypoint to waypoint, and pushes what is in the way of a straight leg.
class WaypointDriver {
public:
    WaypointDriver(Board& board, const ReturnRule& returnRule)
        : m_board(board), m_returnRule(returnRule), m_at(board.car) {}

    /// The letters of that leg. From an illegal step on, the board stays as it is.
    std::string driveTo(Cell to);

    Cell at() const { return m_at; }

    const Progress& progress() const { return m_progress; }

private:
    Board& m_board;
    const ReturnRule& m_returnRule;
    Cell m_at; ///< The last waypoint, where the car is unless it has crashed.
    Progress m_progress;
};

inline bool isSlanted(Cell from, Cell to) {
    return from.x() != to.x() && from.y() != to.y();
}

/// Whether the waypoints deliver everything if the car starts at the first of them.
bool solvesFromFirstWaypoint(Points points, const PathFrame& frame, const PathInput& input);

} // namespace sokoscope::reading
