#include "planner/delivery/beam/leg_prices.h"

#include "planner/delivery/beam/seen_positions.h"

namespace sokoscope::planner {

LegPrices::LegPrices(const RobotProfile& robot, Weights weights, const std::optional<PathCost>& known)
    : m_robot(robot), m_unitMs(weights.unitMs(robot)) {
    const std::int64_t units = known ? tuning::legs::roomAboveKnown.of(known->milliseconds(robot)) / m_unitMs
                                     : tuning::legs::unitsOfUnknownPlan;
    while (m_ticksPerUnit > 1 && units * m_ticksPerUnit >= SeenPositions::costMask)
        m_ticksPerUnit /= 2;
    // A layer is about as thick as a leg, or a cell if that is more.
    m_layerShift = std::bit_width(static_cast<unsigned>(m_ticksPerUnit * std::max(weights.turn, 1))) - 1;
}

LegPrices LegPrices::forWidth(int width) const {
    LegPrices prices = *this;
    if (width <= tuning::legs::narrowWidth)
        prices.m_estimateWeight = tuning::legs::narrowEstimateWeight;
    if (width <= tuning::legs::thickLayerWidth)
        ++prices.m_layerShift;
    return prices;
}

} // namespace sokoscope::planner
