// A route that ends well for the plan is better than one that is only short.

#pragma once

#include "planner/recognition/approaches.h"

namespace sokoscope::planner {

/// A guess at the cost of the plan that follows, on average over all labellings. Each box is as likely to go
/// to one exit as to another, so that average is a sum over the boxes. Only differences mean anything.
class PlanEstimate {
public:
    PlanEstimate(const ScanGame& game, const ScanPrices& prices, Arena& arena, Monitor& monitor);

    bool ready() const { return !m_known.empty(); }

    /// For where the walls, boxes and bombs are.
    Score ofLayout(const ScanState& state);

    /// For where the car is: the drive to a first push that suits the labelling. `approaches` start there.
    Score ofEnd(const ScanState& state, std::span<const Approach> approaches) const;

private:
    using PushRuns = std::array<std::uint8_t, cellCount>;

    /// For one set of walls, the straight pushes from each cell to the exits, summed.
    struct Known {
        std::uint64_t key;
        PushRuns runs;
    };

    /// For each exit and box, the cost of driving to the box and starting it towards that exit.
    using FirstPushCosts = std::array<std::array<Score, maxBoxes>, maxBoxes>;

    void addRunsTo(Cell exit, const ScanState& state, PushRuns& runs) const;
    void priceFirstPushes(Cell exit, const ScanState& state, std::span<const Approach> approaches,
                          std::array<Score, maxBoxes>& costs) const;

    const ScanGame& m_game;
    const ScanPrices& m_prices;
    Monitor& m_monitor;
    std::span<Known> m_known;
    std::array<std::uint8_t, cellCount> m_stepsToExits{}; ///< Ignoring walls, summed.
};

} // namespace sokoscope::planner
