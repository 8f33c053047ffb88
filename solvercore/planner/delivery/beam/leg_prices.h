// For a mecanum car the beam prices each drive by its true time. Weights are too coarse for that, so its
// costs are then in ticks, several to a unit of weight. Its estimates stay in weights.

#pragma once

#include "planner/delivery/beam/weights.h"

namespace sokoscope::planner {

class LegPrices {
public:
    /// The longer the plan that is `known`, the coarser the ticks, so that its cost fits the beam's tables.
    LegPrices(const RobotProfile& robot, Weights weights, const std::optional<PathCost>& known);

    LegPrices forWidth(int width) const;

    const RobotProfile& robot() const { return m_robot; }

    /// Of a drive that takes `milliseconds`, and then so many legs and steps along the grid.
    int of(int milliseconds, int legs, int steps, bool blasts) const {
        const std::int64_t time =
            milliseconds + legs * m_robot.legMs + steps * m_robot.cellMs + (blasts ? m_robot.blastMs : 0);
        return static_cast<int>(std::min((time * m_ticksPerUnit + m_unitMs / 2) / m_unitMs, mostTicks));
    }

    int ofEstimate(int estimate) const { return m_estimateWeight.of(estimate * m_ticksPerUnit); }

    int asEstimate(int ticks) const {
        return ticks * m_estimateWeight.denominator / (m_ticksPerUnit * m_estimateWeight.numerator);
    }

    /// A layer holds the costs that differ only in so many of their lowest bits.
    int layerShift() const { return m_layerShift; }

private:
    static constexpr std::int64_t mostTicks = 1 << 14;

    RobotProfile m_robot;
    int m_unitMs;
    int m_ticksPerUnit = tuning::legs::mostTicksPerUnit;
    int m_layerShift;
    Fraction m_estimateWeight = tuning::legs::estimateWeight;
};

} // namespace sokoscope::planner
