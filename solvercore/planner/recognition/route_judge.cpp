#include "planner/recognition/route_judge.h"

#include "planner/delivery/delivery.h"

#include <numeric>

namespace sokoscope::planner {

RouteJudge::RouteJudge(const Request& request, const JudgeLimits& limits, Monitor& monitor)
    : m_request(request), m_limits(limits), m_monitor(monitor),
      m_labellings(request.board, std::min(limits.checked, maxLabellings)) {
    m_limits.scored = std::min({limits.scored, m_labellings.size(), maxScored});
    std::iota(m_checkOrder.begin(), m_checkOrder.end(), std::uint8_t{0});
}

void RouteJudge::consider(const Route& route, std::uint64_t workLimit, Arena arena) {
    RoughScores scores;
    scores.fill(notTried);
    const bool bestIsSpotless = m_best && m_risk == Risk{};
    if (bestIsSpotless && !isCheaper(route, scores, workLimit, arena))
        return;
    const Risk risk = riskOf(route, scores, workLimit, arena);
    if (m_best && (risk > m_risk || risk.unfinished))
        return;
    if (m_best && !bestIsSpotless && risk == m_risk && !isCheaper(route, scores, workLimit, arena))
        return;
    m_best = route;
    m_bestScores = scores;
    m_risk = risk;
}

Board RouteJudge::labelled(const ScanState& state, int labelling) const {
    Board board = boardAfter(m_request.board, state);
    m_labellings.apply(labelling, board);
    return board;
}

Score RouteJudge::roughScore(const Route& route, int labelling, RoughScores& scores, Arena arena) {
    if (labelling < maxScored && scores[labelling] != notTried)
        return scores[labelling];
    const std::optional<PathCost> cost =
        roughPlanCost(labelled(route.end, labelling), m_request.returnRule, m_request.ranking, arena,
                      m_monitor, m_limits.roughWidth);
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
        status = decideSolvableWithin(board, 4 * m_limits.proofWork, arena, m_monitor).status;
    }
    return *status;
}

// Sketches are noisy, so the estimates keep a vote: that of two sketches.
bool RouteJudge::isCheaper(const Route& route, RoughScores& scores, std::uint64_t workLimit, Arena arena) {
    const Score run = ScanPrices(m_request.ranking).run;
    constexpr int votes = 2;
    Score excess = votes * (route.expectedTotal() - m_best->expectedTotal());
    for (int labelling = 0; labelling < m_limits.scored; ++labelling) {
        if (!m_monitor.within(workLimit) || excess > 8 * run)
            return false;
        const Score ours = roughScore(route, labelling, scores, arena);
        const Score theirs = roughScore(*m_best, labelling, m_bestScores, arena);
        const Score gap = ours != noPlan && theirs != noPlan
                              ? std::clamp(ours - theirs, -6 * run, 6 * run)
                              : ((ours == noPlan) - (theirs == noPlan)) * 3 * run;
        if (ours != noPlan || theirs != noPlan)
            excess += route.cost - m_best->cost + gap;
    }
    return excess < 0;
}

RouteJudge::Risk RouteJudge::riskOf(const Route& route, RoughScores& scores, std::uint64_t workLimit,
                                    Arena arena) {
    Risk risk;
    // A drive can be driven back.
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
        const bool sketched = labelling < maxScored && scores[labelling] >= 0;
        if (sketched || m_atStart[labelling] == Status::Unsolvable ||
            decideSolvableWithin(labelled(route.end, labelling), m_limits.proofWork, arena, m_monitor)
                    .status == Status::Solved)
            continue;
        const Status before = statusAtStart(labelling, arena);
        risk.spoiled += before == Status::Solved ? 1 : 0;
        risk.doubtful += before == Status::GaveUp ? 1 : 0;
        std::rotate(m_checkOrder.begin(), m_checkOrder.begin() + place, m_checkOrder.begin() + place + 1);
    }
    return risk;
}

} // namespace sokoscope::planner
