#pragma once

#include "rules/cost.h"
#include "rules/leg.h"

namespace sokoscope {

/// Adds up the cost of a path as it is driven. A leg ends at each corner, read and blast, unless it is given.
class CostMeter {
public:
    const PathCost& cost() const { return m_cost; }

    /// Where a mecanum car's body faces.
    Direction facing() const { return m_facing; }

    /// The next steps stand for this leg. The car stops before it and after it.
    void beginLeg(const Leg& leg);

    void addStep(Heading before, Direction direction, bool blasts);
    void addRead(Direction target);

private:
    PathCost m_cost;
    Direction m_facing = firstFacing;
    bool m_atRest = true;
    int m_stepsLeft = 0; ///< Of the leg that was given.
    int m_lengthLeft = 0;
};

} // namespace sokoscope
