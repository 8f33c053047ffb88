#include "rules/cost_meter.h"

namespace sokoscope {

void CostMeter::beginLeg(const Leg& leg) {
    m_atRest = true;
    m_stepsLeft = leg.steps();
    m_lengthLeft = leg.length();
}

void CostMeter::addStep(Heading before, Direction direction, bool blasts) {
    const int angle = quarterTurns(before.value_or(direction), direction);
    ++m_cost.steps;
    m_cost.turns += angle > 0 ? 1 : 0;
    m_cost.reversals += angle == 2 ? 1 : 0;
    m_cost.blasts += blasts ? 1 : 0;

    // The steps of a given leg share its length, and their corners are not driven.
    const bool isGiven = m_stepsLeft > 0;
    const int length = isGiven ? m_lengthLeft / m_stepsLeft-- : lengthPerCell;
    m_lengthLeft -= isGiven ? length : 0;
    m_cost.length += length;
    m_cost.legs += m_atRest || (angle > 0 && !isGiven) ? 1 : 0;
    m_atRest = blasts || (isGiven && m_stepsLeft == 0);
}

void CostMeter::addRead(Direction target) {
    ++m_cost.scans;
    m_cost.spins += quarterTurns(m_facing, target);
    m_facing = target;
    m_atRest = true;
}

} // namespace sokoscope
