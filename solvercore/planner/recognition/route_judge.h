// The labels are not known yet, so a route is judged by the plans that could follow it under many labellings.

#pragma once

#include "planner/recognition/labellings.h"
#include "planner/recognition/route.h"
#include "planner/recognition/tuning.h"

namespace sokoscope::planner {

struct JudgeLimits {
    int scored = 0;  ///< The labellings whose rough plans compare two routes.
    int checked = 0; ///< The labellings that a route which pushes must leave solvable.
    int roughWidth = 1;
    std::uint64_t proofWork = 0; ///< To decide one labelling that has no rough plan.
};

/// Keeps the best of the routes shown to it: the one that spoils fewest labellings, and then the one with the
/// cheapest mission on average. It makes up its own labellings and never looks at the request's.
class RouteJudge {
public:
    static constexpr int maxLabellings = tuning::judge::maxChecked;

    RouteJudge(const Request& request, const Ranking& ranking, Monitor& monitor);

    /// Call it first. The best route so far is checked again under the new limits.
    void setLimits(const JudgeLimits& limits, std::uint64_t workLimit, Arena arena);

    /// Stops checking at `workLimit`, and then takes the route only if there is no other.
    void consider(const Route& route, std::uint64_t workLimit, Arena arena);

    /// For the route that a lesser request would get. Rough plans are noisy, so afterwards the best route
    /// gives way only to one that is clearly cheaper.
    void considerFromLesser(const Route& route, std::uint64_t workLimit, Arena arena);

    const std::optional<Route>& best() const { return m_best; }

    /// Whether the best route leaves a plan for each labelling checked that is known to have had one.
    bool isSafe() const { return m_best && m_risk.spoiled == 0 && !m_risk.unfinished; }

private:
    static constexpr int maxScored = tuning::judge::maxScored;
    static constexpr Score notTried = -1;
    static constexpr Score noPlan = -2;

    /// By labelling: the score of a rough plan after one route, `notTried` or `noPlan`.
    using RoughScores = std::array<Score, maxScored>;

    struct Risk {
        int spoiled = 0;  ///< Labellings that had a plan, and for which none is found now.
        int doubtful = 0; ///< The same, where the start map is undecided.
        bool unfinished = false;

        auto operator<=>(const Risk&) const = default;
    };

    Board labelled(const Route& route, int labelling) const;
    Score roughScore(const Route& route, int labelling, RoughScores& scores, Arena arena);
    Status statusAtStart(int labelling, Arena arena);
    bool isCheaper(const Route& route, RoughScores& scores, std::uint64_t workLimit, Arena arena);
    bool isKnownUnspoiled(const Route& route, int labelling, const RoughScores& scores, Arena arena);
    Risk riskOf(const Route& route, RoughScores& scores, std::uint64_t workLimit, Arena arena);

    const Request& m_request;
    Ranking m_ranking;
    JudgeLimits m_limits;
    Monitor& m_monitor;
    Labellings m_labellings;
    std::array<std::uint8_t, maxLabellings> m_checkOrder{}; ///< Those that have failed a route come first.
    std::array<std::optional<Status>, maxLabellings> m_atStart{};
    std::optional<Route> m_best;
    RoughScores m_bestScores{};
    Risk m_risk;
    bool m_favoursBest = false;
};

} // namespace sokoscope::planner
