// The route search proposes routes, and the judge chooses among them. Routes that only drive come first,
// because they cannot spoil the map.

#include "planner/recognition/recognition.h"

#include "planner/delivery/deadlocks/widest_floor.h"
#include "planner/labels.h"
#include "planner/recognition/route_judge.h"
#include "planner/recognition/route_search.h"
#include "planner/recognition/tour_search.h"
#include "planner/recognition/tuning.h"
#include "rules/fill.h"

namespace sokoscope::planner {

namespace {

using tuning::recognition::EffortLimits;

const EffortLimits& effortOf(const Request& request) {
    namespace tune = tuning::recognition;
    return (request.ranking.countsLegs() ? tune::effortsForLegs
                                         : tune::efforts)[static_cast<std::size_t>(request.budget.effort)];
}

/// Runs the searches in turn, and shows their routes to the judge.
class RouteChoice {
public:
    RouteChoice(const Request& request, std::uint64_t work, Monitor& monitor)
        : m_request(request), m_effort(effortOf(request)),
          m_tours(tuning::tours::efforts[static_cast<std::size_t>(request.budget.effort)]),
          m_monitor(monitor),
          m_game(request.board, request.scan.value_or(ScanOptions{}), request.constraints),
          m_prices(request.ranking), m_judge(request, judgeLimits(m_effort, request.board), monitor),
          m_limit(monitor.work() + (work != 0 ? work : m_effort.work)),
          m_openingLimit(monitor.work() + (work != 0 ? work : m_effort.openingWork)) {}

    /// Null if there is none; `failure` then says why.
    const Route* choose(const Board& board, Arena arena) {
        proposeRoutes(board, arena);
        const std::optional<Route>& best = m_judge.best();
        return best ? &*best : nullptr;
    }

    Reason failure(const Board& board) const {
        if (m_monitor.stopped())
            return {.code = ReasonCode::Cancelled};
        if (m_workspaceTooSmall)
            return {.code = ReasonCode::WorkspaceFull};
        return reasonNaming(ReasonCode::TargetsUnreachable, board, m_unread & allBoxBits,
                            m_unread >> maxBoxes);
    }

    /// The way to where the last search had read the most.
    const ScanMoves& furthest() const { return m_furthest; }

private:
    void proposeRoutes(const Board& board, Arena arena) {
        // Step 1. If enough is in view from the start, the route is empty.
        if (m_game.mayEnd(m_game.start())) {
            readFromStart(arena);
            return;
        }

        // Step 2. Give up if too many targets are out of reach whatever the bombs do.
        m_unread = beyondAllBlasts(board);
        if (!m_game.maySkip(m_unread))
            return;

        if (m_request.ranking.countsLegs()) {
            proposeTours(arena);
            return;
        }

        // Step 3. Search for routes that only drive.
        searchAndJudge({PushPolicy::Never, m_effort.driveWidth, m_limit}, m_effort.drivesJudged, arena);

        // Step 4. Search for routes that push: to open a way if there is none, or else to find a cheaper one.
        if (!m_judge.best())
            openAWay(arena);
        else if (m_effort.pushWidth > 0 && m_monitor.within(m_limit))
            searchAndJudge({PushPolicy::IfUseful, m_effort.pushWidth, m_limit}, m_effort.pushesJudged, arena);
    }

    /// A mecanum car must still turn to each label, so the order of its reads is searched for.
    void readFromStart(Arena arena) {
        const bool stopsToRead = m_request.ranking.countsLegs();
        const bool readsNothing = m_game.maySkip(m_game.allTargets());
        if (stopsToRead && !readsNothing)
            judgeTours({}, {m_tours.driveWidth, false, m_tours.samples, m_limit}, 1, arena);
        if (!m_judge.best())
            m_judge.consider({.end = m_game.start(), .stopsToRead = stopsToRead && readsNothing}, m_limit,
                             arena);
    }

    /// Steps 3 and 4 for a mecanum car. Its own search pushes only boxes, and only where that helps the plan.
    /// So the grid's search still finds the blasts and the ways in, and a tour is then laid round them.
    void proposeTours(Arena arena) {
        judgeTours({}, {m_tours.driveWidth, false, m_tours.samples, m_limit}, m_tours.judged, arena);
        if (!m_judge.best())
            searchAndJudge({PushPolicy::Never, m_effort.driveWidth, m_limit}, 1, arena);
        if (!m_judge.best())
            openAWay(arena);
        else if (m_effort.pushWidth > 0 && m_monitor.within(m_limit))
            searchAndJudge({PushPolicy::IfUseful, m_effort.pushWidth, m_limit}, m_effort.pushesJudged, arena);
        if (m_judge.best()) {
            const std::uint64_t limit = std::max(m_limit, m_monitor.work() + m_tours.lastWork);
            judgeTours(ScanMoves(m_judge.best()->moves), {m_tours.pushWidth, true, m_tours.samples, limit},
                       m_tours.judged, arena);
        }
    }

    /// False if there are none.
    bool judgeTours(const ScanMoves& script, const TourLimits& limits, std::size_t judged, Arena arena) {
        const std::span<Route> storage = arena.take<Route>(
            std::min(judged, tuning::recognition::routeMemory.of(arena.bytesLeft()) / sizeof(Route)));
        const std::span<const Route> routes =
            searchTours(m_request, m_game, script, limits, storage, arena, m_monitor);
        for (const Route& route : routes)
            if (!m_judge.best() || m_monitor.within(limits.work))
                m_judge.consider(route, limits.work, arena);
        return !routes.empty();
    }

    static JudgeLimits judgeLimits(const EffortLimits& effort, const Board& board) {
        const int round = std::max(board.boxCells().count(), tuning::recognition::leastRoundSize);
        const int all = Labellings(board, effort.checkedInFull + 1).size();
        const int checked = all <= effort.checkedInFull ? all : effort.checkedRounds * round;
        return {effort.scoredRounds * round, checked, effort.roughWidth, effort.proofWork};
    }

    /// The targets that stay out of view even if every wall goes that a bomb might remove.
    TargetBits beyondAllBlasts(const Board& board) const {
        const ScanState& start = m_game.start();
        const Bitboard region = flood(Bitboard::of(start.car), start.floor | wallsThatMightGo(board));
        TargetBits beyond = 0;
        for (int target = 0; target < maxTargets; ++target)
            if ((m_game.cellsOf(start, start.unread & TargetBits{1} << target) - region).any())
                beyond |= TargetBits{1} << target;
        return beyond;
    }

    /// Searches ever wider, until the judge has a route that spoils nothing.
    void openAWay(Arena arena) {
        namespace opening = tuning::opening;
        std::size_t judged = std::max(opening::judgedFactor * m_effort.pushesJudged, opening::leastJudged);
        for (std::size_t width = std::max(m_effort.pushWidth, opening::leastWidth);;
             width *= opening::growth, judged *= opening::growth) {
            const bool mayWiden = searchAndJudge({PushPolicy::ToOpen, width, m_openingLimit}, judged, arena);
            if (!mayWiden || m_judge.isSafe() || !m_monitor.within(m_openingLimit))
                return;
        }
    }

    /// Whether a wider search could find more.
    bool searchAndJudge(const RouteSearchLimits& limits, std::size_t judged, Arena arena) {
        namespace tune = tuning::recognition;
        const std::size_t fitting = tune::routeMemory.of(arena.bytesLeft()) / sizeof(Route);
        const std::span<Route> storage =
            arena.take<Route>(std::min({judged + tune::spareRoutes, tune::maxRoutes, fitting}));
        const RouteSearchOutcome found = searchRoutes(m_game, m_prices, limits, storage, arena, m_monitor);
        m_unread = found.unread;
        m_furthest = found.furthest;
        m_workspaceTooSmall = !found.started;
        for (std::size_t index = 0; index < found.routes.size(); ++index) {
            const bool safe = m_judge.isSafe();
            const std::uint64_t limit = safe ? m_limit : limits.work;
            const bool hasSeenEnough = !m_monitor.within(limit) || (safe && index >= judged);
            if (m_judge.best() && hasSeenEnough)
                break;
            const Route& route = found.routes[index];
            if (!m_request.ranking.countsLegs() ||
                !judgeTours(route.moves, {m_tours.scriptWidth, false, m_tours.samples, limit}, 1, arena))
                m_judge.consider(route, limit, arena);
        }
        const bool foundEveryRoute = found.exhaustive && found.routes.size() < storage.size();
        return found.started && !found.memoryBound && !foundEveryRoute;
    }

    const Request& m_request;
    const EffortLimits& m_effort;
    const tuning::tours::EffortLimits& m_tours;
    Monitor& m_monitor;
    ScanGame m_game;
    ScanPrices m_prices;
    RouteJudge m_judge;
    std::uint64_t m_limit;
    std::uint64_t m_openingLimit;
    TargetBits m_unread = 0;
    ScanMoves m_furthest;
    bool m_workspaceTooSmall = false;
};

/// Being watched must not change the answer, so this is not counted as work. The result lends its room.
void reportFurthest(const ScanMoves& moves, const Request& request, Arena arena, Observer& observer,
                    Result& result) {
    Monitor uncounted({});
    writeOut({moves}, request, arena, uncounted, result.recognition.emplace());
    observer.advanced(result.recognition->path);
    result.recognition.reset();
}

} // namespace

void findRecognition(const Request& request, std::uint64_t work, Arena arena, Monitor& monitor,
                     Result& result) {
    {
        const PhaseScope phase(monitor, Phase::Recognition);
        RouteChoice choice(request, work, monitor);
        if (const Route* route = choice.choose(request.board, arena)) {
            // Step 5. Write the chosen route out, and replay it by the plain rules. `choose` took steps 1
            // to 4.
            if (!writeOut(*route, request, arena, monitor, result.recognition.emplace())) {
                result.recognition.reset();
                result.reason = Reason{.code = ReasonCode::WorkspaceFull};
            }
        } else {
            result.reason = choice.failure(request.board);
            if (monitor.observer() && !choice.furthest().empty())
                reportFurthest(choice.furthest(), request, arena, *monitor.observer(), result);
        }
    }
    if (result.recognition && monitor.observer())
        monitor.observer()->recognised(*result.recognition);
}

} // namespace sokoscope::planner
