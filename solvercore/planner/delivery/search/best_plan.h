// Where every search hands in its plans. A search only names the pushes; the drives between them are added
// here, and the plain replay has the last word.

#pragma once

#include "planner/common/monitor.h"
#include "planner/delivery/search/problem.h"

namespace sokoscope::planner {

/// Room for the pushes of one plan.
using Pushes = FixedVector<Push, 600>;

/// In an arena, on any machine.
inline constexpr std::size_t roomForPlan = 2432;

/// The best plan of a solve so far.
class BestPlan {
public:
    /// The plan is kept in `store`, which may have one already. If `silent`, the observer is not told.
    BestPlan(const Request& request, std::optional<Plan>& store, Monitor& monitor, bool silent = false)
        : m_board(request.board), m_returnRule(request.returnRule), m_ranking(request.ranking),
          m_plan(&store), m_cost(store ? std::optional(store->cost) : std::nullopt),
          m_returned(store && store->returned), m_monitor(monitor), m_silent(silent) {}

    /// It keeps only the plan's cost, and is silent.
    BestPlan(const Problem& problem, const Ranking& ranking, Monitor& monitor)
        : m_board(problem.board()), m_returnRule(problem.returnRule()), m_ranking(ranking),
          m_monitor(monitor), m_silent(true) {}

    /// For searches that go by another ranking, as a guide. `led` gets every plan and bound too.
    BestPlan(BestPlan& led, const Ranking& ranking, std::optional<Plan>& store)
        : m_board(led.m_board), m_returnRule(led.m_returnRule), m_ranking(ranking), m_plan(&store),
          m_monitor(led.m_monitor), m_silent(led.m_silent), m_led(&led) {}

    const Ranking& ranking() const { return m_ranking; }

    /// Empty until there is a plan.
    const std::optional<PathCost>& cost() const { return m_cost; }

    /// There must be a plan, and a store for it.
    std::string_view path() const { return (*m_plan)->path.view(); }

    /// Whether there is a plan that does all that `problem` asks, the return included.
    bool solves(const Problem& problem) const { return m_cost && (m_returned || !problem.returnRule().home); }

    /// Joins the pushes by the best drives, and goes home if it can. Keeps that if it is the best plan yet.
    void offer(const Problem& problem, const Pushes& pushes);

    static int distanceLeft(const Position& position) {
        return std::popcount(position.exits) * (maxBombs + 1) + position.liveBombs;
    }

    /// Whether the observer would like to hear of the way to that position, since none has got as far.
    bool isFurthest(const Position& position) const {
        return !m_cost && !m_silent && m_monitor.observer() && distanceLeft(position) < m_leastLeft;
    }

    /// It counts no work, so that being observed changes no answer.
    void reportFurthest(const Problem& problem, const Position& position, const Pushes& pushes);

    /// Records that no plan has fewer turns.
    void raiseBound(int turns);

    void markOptimal();

private:
    bool searchesEveryPlan() const;
    void join(const Problem& problem, const Pushes& pushes);
    void keepIfBest(const Problem& problem, const Path& path, LegEnds& legEnds);

    Observer* listener() const { return m_silent || m_led ? nullptr : m_monitor.observer(); }

    /// False if the path is too long to keep.
    bool writePath(const Problem& problem, const Pushes& pushes, Monitor& monitor, Path& path,
                   LegEnds& legEnds) const;

    const Board& m_board;
    ReturnRule m_returnRule; ///< As asked for. A problem may have a lesser one.
    Ranking m_ranking;
    std::optional<Plan>* m_plan = nullptr;
    std::optional<PathCost> m_cost;
    bool m_returned = false;
    Monitor& m_monitor;
    bool m_silent;
    BestPlan* m_led = nullptr;
    int m_lowerBound = 0;
    int m_leastLeft = (maxBoxes + 1) * (maxBombs + 1);
};

/// Shows the observer a position, if it is time for a sample.
inline void sample(Monitor& monitor, const Problem& problem, const Position& position,
                   std::optional<PruneRule> rule) {
    if (monitor.wantsSample(rule))
        monitor.observer()->sampled(problem.boardOf(position), rule);
}

} // namespace sokoscope::planner
