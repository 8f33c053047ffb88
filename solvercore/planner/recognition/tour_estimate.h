// Routes in one layer have read as many targets, but not the same ones. This tells which have left the easier
// rest.

#pragma once

#include "planner/common/arena.h"
#include "planner/common/monitor.h"
#include "planner/recognition/scan_game.h"
#include "planner/recognition/scan_prices.h"

namespace sokoscope::planner {

/// A guess at what it costs to read the rest. It only orders the beam, so it need not be a bound.
class TourEstimate {
public:
    /// `unread` has every target that will be asked about.
    TourEstimate(const ScanGame& game, TargetBits unread, const ScanPrices& prices, Arena& arena,
                 Monitor& monitor);

    bool ready() const { return !m_tables.empty(); }

    /// The spanning tree of the unread targets and the one nearest the car, as they stood at the start.
    Score ofTargets(TargetBits unread, Cell car);

    /// What it may take to open a way to the targets that the car cannot drive to.
    Score ofShutIn(const ScanState& state) const;

private:
    static constexpr int partsPerRun = 8; ///< The unit of lengths, so that they fit in a byte.

    struct Known {
        TargetBits targets;
        std::uint32_t length;
    };

    struct Tables {
        std::array<std::array<std::uint8_t, maxTargets>, maxTargets> distance;
        std::array<std::uint8_t, cellCount> nearest;
    };

    void fillTables(TargetBits unread);
    std::uint32_t treeLength(TargetBits targets) const;

    const ScanGame& m_game;
    const ScanPrices& m_prices;
    Monitor& m_monitor;
    std::span<Known> m_known;
    std::span<Tables> m_tables;
};

} // namespace sokoscope::planner
