// Turning a list of pushes into a checked plan.

#include "planner/delivery/search/best_plan.h"

#include "planner/build_options.h"
#include "planner/common/own_frame.h"
#include "planner/delivery/search/router.h"
#include "planner/labels.h"

namespace sokoscope::planner {

SOKOSCOPE_OWN_FRAME bool BestPlan::writePath(const Problem& problem, const Pushes& pushes, Monitor& monitor,
                                             Path& path, LegEnds& legEnds) const {
    Router router(ranking());
    Position position = problem.start();
    const auto driveTo = [&](Cell cell, Heading then) {
        if (cell == position.car) {
            if (ranking().countsLegs() && then != position.motion())
                legEnds[path.size()] = true;
            return true;
        }
        monitor.spend(
            router.searchTo(cell, then, problem.sceneOf(position).free, position.car, position.motion()));
        return router.appendDrive(cell, then, path, legEnds);
    };
    for (const Push push : pushes) {
        if (!driveTo(push.object - push.direction, push.direction) || path.full())
            return false;
        path.push_back(Step{push.direction, true}.letter());
        position = problem.after(position, problem.floorOf(position), push);
    }
    const int delivered = path.size();
    if (const auto home = problem.returnRule().home; home && position.allDelivered() && !driveTo(*home, {}))
        path.truncate(delivered);
    if (ranking().countsLegs())
        legEnds[path.size()] = true;
    return true;
}

void BestPlan::offer(const Problem& problem, const Pushes& pushes) {
    for (BestPlan* best = this; best; best = best->m_led)
        best->join(problem, pushes);
}

void BestPlan::join(const Problem& problem, const Pushes& pushes) {
    // Step 1. Join the pushes by the best drives.
    Path path;
    LegEnds legEnds;
    if (writePath(problem, pushes, m_monitor, path, legEnds))
        keepIfBest(problem, path, legEnds);
}

SOKOSCOPE_OWN_FRAME void BestPlan::keepIfBest(const Problem& problem, const Path& path, LegEnds& legEnds) {
    if (build::hasMecanum && ranking().robot.isMecanum() && !ranking().countsLegs())
        fitLegs(m_board, path.view(), m_returnRule, ranking().robot.kind, legEnds);

    // Step 2. Replay the path by the plain rules, so that a fault in a search can never reach the user.
    const Replay played = replay(m_board, path.view(), m_returnRule, &legEnds);
    assert(played.allStepsLegal());
    if (played.fault && played.fault != PathFault::NotHome)
        return;
    if (const Constraints& asked = problem.constraints();
        asked.any() && !asked.areMetBy(m_board, path.view(), m_returnRule))
        return;

    // Step 3. Keep it if it is better. A plan that returns beats any plan that does not.
    const bool returned = m_returnRule.home && !played.fault;
    const bool isBest =
        !m_cost || (returned == m_returned ? ranking().isBetter(played.cost, *m_cost) : returned);
    if (!isBest)
        return;
    m_cost = played.cost;
    m_returned = returned;
    if (!m_plan)
        return;
    Plan& plan = m_plan->emplace();
    plan.path = path;
    plan.legEnds = legEnds;
    plan.cost = played.cost;
    plan.pairing = played.pairing;
    plan.returned = returned;
    plan.lowerBound = std::min(m_lowerBound, played.cost.turns);
    if (Observer* observer = listener())
        observer->improved(plan);
}

void BestPlan::reportFurthest(const Problem& problem, const Position& position, const Pushes& pushes) {
    m_leastLeft = distanceLeft(position);
    Monitor uncounted({});
    LegEnds legEnds;
    if (Path path; writePath(problem, pushes, uncounted, path, legEnds))
        m_monitor.observer()->advanced(path);
}

// An unread pair is kept apart from the rest, which its true label may not demand.
bool BestPlan::searchesEveryPlan() const {
    return bearersOf(Label::unread(), m_board.boxes).none() || m_board.boxCells().count() == 1;
}

void BestPlan::raiseBound(int turns) {
    // A slanted leg stands for any number of turns, so a bound in turns says nothing of a mecanum car's time.
    if (turns <= m_lowerBound || !searchesEveryPlan() || ranking().countsLegs())
        return;
    assert(!m_cost || turns <= m_cost->turns); // A bound above a real plan would be wrong.
    m_lowerBound = turns;
    if (m_plan && m_cost)
        (*m_plan)->lowerBound = std::min(turns, m_cost->turns);
    if (Observer* observer = listener())
        observer->boundRaised(turns);
    if (m_led)
        m_led->raiseBound(turns);
}

void BestPlan::markOptimal() {
    assert(m_plan && m_cost);
    (*m_plan)->optimal = searchesEveryPlan();
    if (ranking().objective == Objective::Turns)
        raiseBound(m_cost->turns);
}

} // namespace sokoscope::planner
