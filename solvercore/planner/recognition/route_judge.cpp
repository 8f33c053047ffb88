// Safety comes before cost. Both are slow to find out, so each test stops as soon as the route cannot win.

#include "planner/recognition/route_judge.h"

#include "planner/delivery/delivery.h"
#include "planner/recognition/tuning.h"

#include <numeric>
#include <utility>

namespace sokoscope::planner {

RouteJudge::RouteJudge(const Request& request, const Ranking& ranking, Monitor& monitor)
    : m_request(request), m_ranking(ranking), m_monitor(monitor), m_labellings(request.board, 0) {
    std::iota(m_checkOrder.begin(), m_checkOrder.end(), std::uint8_t{0});
}

void RouteJudge::setLimits(const JudgeLimits& limits, std::uint64_t workLimit, Arena arena) {
    m_labellings =
        Labellings(m_request.board, std::min(std::max(limits.checked, limits.scored), maxLabellings));
    m_limits = limits;
    m_limits.scored = std::min({limits.scored, m_labellings.size(), maxScored});
    std::ranges::replace(m_atStart, std::optional(Status::GaveUp), std::nullopt);
    if (const std::optional<Route> best = std::exchange(m_best, std::nullopt))
        considerFromLesser(*best, workLimit, arena);
}

void RouteJudge::considerFromLesser(const Route& route, std::uint64_t workLimit, Arena arena) {
    m_favoursBest = false;
    consider(route, workLimit, arena);
    m_favoursBest = true;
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
    m_favoursBest = false;
    m_bestScores = scores;
    m_risk = risk;
}

// If a skipped box and a skipped exit belong together, the car cannot know their label, and keeps them apart.
Board RouteJudge::labelled(const Route& route, int labelling) const {
    Board board = boardAfter(m_request, route.end);
    m_labellings.apply(labelling, board);
    const TargetBits boxes = route.end.unread & allBoxBits;
    const TargetBits exits = route.end.unread >> maxBoxes;
    if (boxes != 0 && exits != 0) {
        Label& box = board.boxes[std::countr_zero(boxes)].label;
        Label& exit = board.exits[std::countr_zero(exits)].label;
        if (box == exit)
            box = exit = Label::unread();
    }
    return board;
}

Score RouteJudge::roughScore(const Route& route, int labelling, RoughScores& scores, Arena arena) {
    if (labelling < maxScored && scores[labelling] != notTried)
        return scores[labelling];
    const std::optional<PathCost> cost =
        roughPlanCost(labelled(route, labelling), m_request.returnRule, m_ranking, arena, m_monitor,
                      m_limits.roughWidth, m_request.constraints.withoutOrder());
    const Score score = cost ? m_ranking.score(*cost) : noPlan;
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

// Adds up how much more the route's mission costs than the best one's: by each labelling, and by the
// estimates for those that are not tried.
bool RouteJudge::isCheaper(const Route& route, RoughScores& scores, std::uint64_t workLimit, Arena arena) {
    const Score run = ScanPrices(m_ranking).run;
    assert(m_best);
    const bool hasEstimates = route.planEstimate && m_best->planEstimate;
    const bool scoresAll = m_limits.scored == m_labellings.total() && !m_ranking.countsLegs();
    Score excess = hasEstimates && !scoresAll
                       ? tuning::judge::estimateVotes * (route.expectedTotal() - m_best->expectedTotal())
                       : 0;
    const int giveUpRuns = m_ranking.countsLegs() ? tuning::tours::giveUpRuns : tuning::judge::giveUpRuns;
    const Score margin =
        m_favoursBest && !m_ranking.countsLegs() ? tuning::judge::marginRuns.of(m_limits.scored * run) : 0;
    for (int labelling = 0; labelling < m_limits.scored; ++labelling) {
        if (!m_monitor.within(workLimit) || excess > giveUpRuns * run)
            return false;
        const Score ours = roughScore(route, labelling, scores, arena);
        const Score theirs = roughScore(*m_best, labelling, m_bestScores, arena);
        if (ours == noPlan && theirs == noPlan)
            continue;
        if (ours == noPlan)
            excess += tuning::judge::missingPlanRuns * run;
        else if (theirs == noPlan)
            excess -= tuning::judge::missingPlanRuns * run;
        else
            excess += std::clamp(route.cost + ours - m_best->cost - theirs, -tuning::judge::mostGapRuns * run,
                                 tuning::judge::mostGapRuns * run);
    }
    return excess + margin < 0;
}

// A labelling is not spoiled if it has a plan after the route, or had none before.
bool RouteJudge::isKnownUnspoiled(const Route& route, int labelling, const RoughScores& scores, Arena arena) {
    const bool hasRoughPlan = labelling < maxScored && scores[labelling] >= 0;
    if (hasRoughPlan || m_atStart[labelling] == Status::Unsolvable)
        return true;
    return decideSolvableWithin(labelled(route, labelling), m_limits.proofWork, arena, m_monitor,
                                m_request.constraints.withoutOrder())
               .status == Status::Solved;
}

RouteJudge::Risk RouteJudge::riskOf(const Route& route, RoughScores& scores, std::uint64_t workLimit,
                                    Arena arena) {
    Risk risk;
    // A route that only drives can be driven back, so it spoils nothing, unless it leaves a pair unread.
    const auto pairOf = [](const Route& of) {
        return std::has_single_bit(of.end.unread) ? 0 : of.end.unread;
    };
    if (pairOf(route) == 0 && !route.pushes())
        return risk;
    if (m_best && m_best->end.layoutKey() == route.end.layoutKey() && pairOf(*m_best) == pairOf(route))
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
