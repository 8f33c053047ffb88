// Safety comes before cost. Both are slow to find out, so each test stops as soon as the route cannot win.

#include "planner/recognition/route_judge.h"

#include "planner/delivery/delivery.h"
#include "planner/recognition/tuning.h"

#include <numeric>

namespace sokoscope::planner {

RouteJudge::RouteJudge(const Request& request, const JudgeLimits& limits, Monitor& monitor)
    : m_request(request), m_limits(limits), m_monitor(monitor),
      m_labellings(request.board, std::min(limits.checked, maxLabellings)) {
    m_limits.scored = std::min({limits.scored, m_labellings.size(), maxScored});
    std::iota(m_checkOrder.begin(), m_checkOrder.end(), std::uint8_t{0});
}

void RouteJudge::consider(const Route& route, std::uint64_t workLimit, Arena arena) {
    // Its time has no stops or turns to read in it, so it cannot be held against a tour's.
    if (isSafe() && m_best->stopsToRead && !route.stopsToRead)
        return;
    RoughScores scores;
    scores.fill(notTried);

    // Step 1. Against a best route with no risk, only a cheaper one can win. Its rough plans save work in
    // step 2.
    const bool bestHasNoRisk = m_best && m_risk == Risk{};
    if (bestHasNoRisk && !isCheaper(route, scores, workLimit, arena))
        return;

    // Step 2. Count the labellings that the route spoils. It loses if it spoils more, or cannot be fully
    // checked.
    const Risk risk = riskOf(route, scores, workLimit, arena);
    if (m_best && (risk > m_risk || risk.unfinished))
        return;

    // Step 3. With the same risk, the cheaper route wins.
    const bool costDecides = m_best && !bestHasNoRisk && risk == m_risk;
    if (costDecides && !isCheaper(route, scores, workLimit, arena))
        return;
    m_best = route;
    m_bestScores = scores;
    m_risk = risk;
}

Board RouteJudge::labelled(const ScanState& state, int labelling) const {
    Board board = boardAfter(m_request, state);
    m_labellings.apply(labelling, board);
    return board;
}

Score RouteJudge::roughScore(const Route& route, int labelling, RoughScores& scores, Arena arena) {
    if (labelling < maxScored && scores[labelling] != notTried)
        return scores[labelling];
    const std::optional<PathCost> cost =
        roughPlanCost(labelled(route.end, labelling), m_request.returnRule, m_request.ranking, arena,
                      m_monitor, m_limits.roughWidth, m_request.constraints.withoutOrder());
    const Score score = cost ? m_request.ranking.score(*cost) : noPlan;
    if (labelling < maxScored)
        scores[labelling] = score;
    return score;
}

Status RouteJudge::statusAtStart(int labelling, Arena arena) {
    std::optional<Status>& status = m_atStart[labelling];
    if (!status) {
        Board board = m_request.board;
        m_labellings.apply(labelling, board);
        status = decideSolvableWithin(board, tuning::judge::startProofFactor * m_limits.proofWork, arena,
                                      m_monitor, m_request.constraints.withoutOrder())
                     .status;
    }
    return *status;
}

// Adds up how much more the route's mission costs than the best one's: by the estimates, and then by each
// labelling.
bool RouteJudge::isCheaper(const Route& route, RoughScores& scores, std::uint64_t workLimit, Arena arena) {
    const Score run = ScanPrices(m_request.ranking).run;
    assert(m_best);
    Score excess = tuning::judge::estimateVotes * (route.expectedTotal() - m_best->expectedTotal());
    for (int labelling = 0; labelling < m_limits.scored; ++labelling) {
        if (!m_monitor.within(workLimit) || excess > tuning::judge::giveUpRuns * run)
            return false;
        const Score ours = roughScore(route, labelling, scores, arena);
        const Score theirs = roughScore(*m_best, labelling, m_bestScores, arena);
        if (ours == noPlan && theirs == noPlan)
            continue;
        excess += route.cost - m_best->cost;
        if (ours == noPlan)
            excess += tuning::judge::missingPlanRuns * run;
        else if (theirs == noPlan)
            excess -= tuning::judge::missingPlanRuns * run;
        else
            excess += std::clamp(ours - theirs, -tuning::judge::mostGapRuns * run,
                                 tuning::judge::mostGapRuns * run);
    }
    return excess < 0;
}

// A labelling is not spoiled if it has a plan after the route, or had none before.
bool RouteJudge::isKnownUnspoiled(const Route& route, int labelling, const RoughScores& scores, Arena arena) {
    const bool hasRoughPlan = labelling < maxScored && scores[labelling] >= 0;
    if (hasRoughPlan || m_atStart[labelling] == Status::Unsolvable)
        return true;
    return decideSolvableWithin(labelled(route.end, labelling), m_limits.proofWork, arena, m_monitor,
                                m_request.constraints.withoutOrder())
               .status == Status::Solved;
}

RouteJudge::Risk RouteJudge::riskOf(const Route& route, RoughScores& scores, std::uint64_t workLimit,
                                    Arena arena) {
    Risk risk;
    // A route that only drives can be driven back, so it spoils nothing.
    if (std::none_of(route.moves.begin(), route.moves.end(), [](ScanMove move) { return move.pushes > 0; }))
        return risk;
    if (m_best && m_best->end.layoutKey() == route.end.layoutKey())
        return m_risk;
    for (int place = 0; place < m_labellings.size() && !(m_best && risk > m_risk); ++place) {
        if (!m_monitor.within(workLimit)) {
            risk.unfinished = true;
            break;
        }
        const int labelling = m_checkOrder[place];
        if (isKnownUnspoiled(route, labelling, scores, arena))
            continue;
        const Status before = statusAtStart(labelling, arena);
        risk.spoiled += before == Status::Solved ? 1 : 0;
        risk.doubtful += before == Status::GaveUp ? 1 : 0;
        std::rotate(m_checkOrder.begin(), m_checkOrder.begin() + place, m_checkOrder.begin() + place + 1);
    }
    return risk;
}

} // namespace sokoscope::planner
