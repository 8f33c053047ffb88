#pragma once

#include "planner/result.h"

#include <compare>

namespace sokoscope {

/// The order of plans for one map, the better first: one that returns before one that does not, then by
/// score.
class PlanRank {
public:
    PlanRank(bool returned, Score score) : m_notHome(!returned), m_score(score) {}

    PlanRank(const Plan& plan, const Ranking& ranking) : PlanRank(plan.returned, ranking.score(plan.cost)) {}

    auto operator<=>(const PlanRank&) const = default;

private:
    bool m_notHome;
    Score m_score;
};

} // namespace sokoscope
