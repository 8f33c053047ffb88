// For a mecanum car, a guess at the plan after a route, from the tables that steer the plan's own search.

#pragma once

#include "planner/common/arena.h"
#include "planner/common/monitor.h"
#include "planner/delivery/beam/distances.h"
#include "planner/recognition/scan_game.h"

namespace sokoscope::planner {

/// Its figures are milliseconds, on average over all labellings. Only differences mean anything.
class LegPlanEstimate {
public:
    /// For routes that end on the floor of `end`, and with as many bombs.
    LegPlanEstimate(const Request& request, const ScanState& end, Arena& arena, Monitor& monitor);

    LegPlanEstimate(const LegPlanEstimate&) = delete;
    LegPlanEstimate& operator=(const LegPlanEstimate&) = delete;

    bool ready() const { return m_ready; }

    /// To push a box from that cell to its exit, alone on the board.
    int ofBox(Cell cell) const {
        return m_meanPushes[cell.index()] * m_unitMs / std::max(m_problem.slotCount(), 1);
    }

    /// Of the whole plan from there, on so many sample labellings.
    int ofEnd(const ScanState& end, int samples) const;

private:
    Board m_board; ///< Each box has the label of the exit with its number.
    Problem m_problem;
    Weights m_weights;
    int m_unitMs;
    Monitor& m_monitor;
    Distances m_distances;
    std::span<CostRow> m_tourRows;
    std::array<std::uint16_t, cellCount> m_meanPushes{}; ///< Summed over the exits.
    bool m_ready = false;
};

} // namespace sokoscope::planner
