// The route search proposes routes, and the judge chooses among them. Routes that only drive come first,
// because they cannot spoil the map.

#include "planner/recognition/recognition.h"

#include "planner/build_options.h"
#include "planner/common/own_frame.h"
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

/// All objectives share the pushes and the end of one route. Which end is best depends on the labels, so an
/// objective with an end of its own would often lose to another, by its own measure.
Ranking rankingOfRoutes(const Ranking& asked) {
    return asked.countsLegs() ? asked : Ranking{};
}

/// Runs the searches in turn, and shows their routes to the judge.
class RouteChoice {
public:
    RouteChoice(const Request& request, Monitor& monitor)
        : m_request(request), m_monitor(monitor),
          m_game(request.board, request.scan.value_or(ScanOptions{}), request.constraints),
          m_prices(rankingOfRoutes(request.ranking)),
          m_judge(request, rankingOfRoutes(request.ranking), monitor) {}

    /// Searches at that effort, within `work` if that is not 0. The best route of an earlier call stays in
    /// the running, and so does the path of `stricter` scan options.
    void search(Effort effort, std::uint64_t work, const std::optional<Recognition>& stricter, Arena arena) {
        m_effort = tuning::recognition::limitsAt(effort, m_request.ranking.countsLegs());
        m_tours = tuning::tours::efforts[static_cast<std::size_t>(effort)];
        const std::uint64_t factor = stricter ? tuning::freedom::workFactor : 1;
        m_limit = m_monitor.work() + (work != 0 ? work : factor * m_effort.work);
        m_openingLimit = m_monitor.work() + (work != 0 ? work : factor * m_effort.openingWork);
        m_judge.setLimits(judgeLimits(effort, stricter.has_value()), m_openingLimit, arena);
        proposeRoutes(m_request.board, stricter, arena);
    }

    /// If there is none, `failure` says why.
    const std::optional<Route>& best() const { return m_judge.best(); }

    /// Other ways to the best route's end, by that objective's prices. With its pushes given, this search
    /// sees far more orders of reading than the one that chose them.
    std::span<const Route> otherWays(Objective objective, Arena& arena) {
        const bool wasSearchedWell = objective == Objective::Turns && !best()->pushes();
        if (wasSearchedWell || m_request.ranking.countsLegs() || best()->moves.empty())
            return {};
        const std::span<Route> storage = arena.take<Route>(1);
        return searchRoutes(
                   m_game, ScanPrices({objective, m_request.ranking.robot}),
                   {PushPolicy::IfUseful, m_effort.driveWidth, m_monitor.work() + m_effort.work, &*best()},
                   storage, arena, m_monitor)
            .routes;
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
    void proposeRoutes(const Board& board, const std::optional<Recognition>& stricter, Arena arena) {
        // Step 1. If enough is in view from the start, the route is empty.
        if (m_game.mayEnd(m_game.start())) {
            readFromStart(arena);
            return;
        }

        // Step 2. Give up if too many targets are out of reach whatever the bombs do.
        m_unread = outOfReach(board, {});
        if (!m_game.maySkip(m_unread))
            return;

        if (build::hasMecanum && m_request.ranking.countsLegs()) {
            proposeTours(arena);
            return;
        }

        // Step 3. Begin with the route of stricter options: as it is, and ended as soon as may be.
        for (const bool endsEarly : {false, true}) {
            if (const auto route =
                    stricter ? routeAlong(stricter->path.view(), m_game, m_prices, endsEarly) : std::nullopt)
                m_judge.considerFromLesser(*route, m_openingLimit, arena);
        }

        // Step 4. Search for routes that only drive.
        searchAndJudge({PushPolicy::Never, m_effort.driveWidth, m_limit}, m_effort.drivesJudged, arena);

        // Step 5. Search for routes that push: to open a way if there is none, or else to find a cheaper one.
        proposePushes(arena);
    }

    void proposePushes(Arena arena) {
        if (const TargetBits shutIn =
                m_hasDrive ? 0 : outOfReach(m_request.board, m_request.board.boxCells());
            !m_game.maySkip(shutIn))
            m_unread = shutIn;
        else if (!m_hasDrive)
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

    /// Steps 4 and 5 for a mecanum car. Its own search pushes only boxes, and only where that helps the plan.
    /// So the grid's search still finds the blasts and the ways in, and a tour is then laid round them.
    void proposeTours(Arena arena) {
        m_hasDrive |=
            judgeTours({}, {m_tours.driveWidth, false, m_tours.samples, m_limit}, m_tours.judged, arena);
        if (!m_hasDrive)
            searchAndJudge({PushPolicy::Never, m_effort.driveWidth, m_limit}, 1, arena);
        proposePushes(arena);
        if (m_judge.best()) {
            const std::uint64_t limit = std::max(m_limit, m_monitor.work() + m_tours.lastWork);
            judgeTours(ScanMoves(m_judge.best()->moves), {m_tours.pushWidth, true, m_tours.samples, limit},
                       m_tours.judged, arena);
        }
    }

    /// False if there are none.
    bool judgeTours(const ScanMoves& script, const TourLimits& limits, std::size_t judged, Arena arena) {
        if (!build::hasMecanum)
            return false;
        const std::span<Route> storage = arena.take<Route>(
            std::min(judged, tuning::recognition::routeMemory.of(arena.bytesLeft()) / sizeof(Route)));
        const std::span<const Route> routes =
            searchTours(m_request, m_game, script, limits, storage, arena, m_monitor);
        for (const Route& route : routes)
            if (!m_judge.best() || m_monitor.within(limits.work))
                m_judge.consider(route, limits.work, arena);
        return !routes.empty();
    }

    /// Only rough plans can compare a route that no search has estimated.
    JudgeLimits judgeLimits(Effort effort, bool hasStricter) const {
        const auto level = static_cast<std::size_t>(effort);
        const Labellings labellings(m_request.board, 0);
        const int round = std::max(labellings.roundSize(), tuning::recognition::leastRoundSize);
        const int all = labellings.total();
        JudgeLimits limits{m_effort.scoredRounds * round,
                           all <= m_effort.checkedInFull ? all : m_effort.checkedRounds * round,
                           m_effort.roughWidth, m_effort.proofWork};
        if (hasStricter) {
            limits.scored = std::max(limits.scored, tuning::freedom::leastScored[level]);
            limits.roughWidth = std::max(limits.roughWidth, tuning::freedom::leastRoughWidth[level]);
        } else if (limits.scored > 0 && all <= tuning::judge::scoredInFull &&
                   !m_request.ranking.countsLegs()) {
            limits.scored = all;
            limits.roughWidth = std::max(limits.roughWidth, tuning::judge::widthInFull);
        }
        return limits;
    }

    /// The targets that stay out of view even if every wall goes that a bomb might remove, and each of the
    /// boxes on `stuck` that a route might push.
    SOKOSCOPE_OWN_FRAME TargetBits outOfReach(const Board& board, Bitboard stuck) const {
        const ScanState& start = m_game.start();
        Bitboard open = (start.floor | wallsThatMightGo(board)) - stuck;
        Bitboard region;
        for (Bitboard pushed = {start.car}; pushed.any(); stuck -= pushed, open |= pushed) {
            region = flood(Bitboard::of(start.car), open);
            pushed = {};
            for (const Direction direction : allDirections)
                pushed |= stuck & region.shifted(direction) &
                          (open - m_game.exitCells()).shifted(opposite(direction));
        }
        region |= region.neighbours() & stuck;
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
        m_hasDrive |= limits.pushes == PushPolicy::Never && !found.routes.empty();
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
    EffortLimits m_effort{};
    tuning::tours::EffortLimits m_tours{};
    Monitor& m_monitor;
    ScanGame m_game;
    ScanPrices m_prices;
    RouteJudge m_judge;
    std::uint64_t m_limit = 0;
    std::uint64_t m_openingLimit = 0;
    TargetBits m_unread = 0;
    ScanMoves m_furthest;
    bool m_hasDrive = false; ///< Some route reads enough with no push.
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

/// Writes the route out, and replays it by the plain rules.
void keep(const Route& route, const Request& request, Arena arena, Monitor& monitor, Result& result) {
    result.reason.reset();
    if (writeOut(route, request, arena, monitor, result.recognition.emplace()))
        return;
    result.recognition.reset();
    result.reason = Reason{.code = ReasonCode::WorkspaceFull};
}

void keepCheapest(RouteChoice& choice, const Request& request, Arena arena, Monitor& monitor,
                  Result& result) {
    keep(*choice.best(), request, arena, monitor, result);
    const Route* cheapest = &*choice.best();
    // A beam may miss by its own prices the way that it finds by those of turns, and would then lose to it.
    for (Objective objective = request.ranking.objective;; objective = Objective::Turns) {
        for (const Route& other : choice.otherWays(objective, arena)) {
            const std::optional<PathCost> before =
                result.recognition ? std::optional(result.recognition->cost) : std::nullopt;
            keep(other, request, arena, monitor, result);
            if (before &&
                (!result.recognition || !request.ranking.isBetter(result.recognition->cost, *before)))
                keep(*cheapest, request, arena, monitor, result);
            else
                cheapest = &other;
        }
        if (objective == Objective::Turns)
            return;
    }
}

/// Each effort in turn, up to the request's; a budget in work all goes to the last. The result comes in with
/// the route of stricter options, if there is one.
void searchAtEachEffort(const Request& request, std::uint64_t work, Arena arena, Monitor& monitor,
                        Observer* observer, Result& result) {
    constexpr std::size_t roomForChoice = 2304;
    RouteChoice* const made = arena.make<RouteChoice, roomForChoice>(request, monitor);
    if (!made) {
        result.reason = Reason{.code = ReasonCode::WorkspaceFull};
        return;
    }
    RouteChoice& choice = *made;
    for (const Effort effort : {Effort::Quick, Effort::Normal, Effort::Deep}) {
        const bool isWanted = work != 0 ? effort == request.budget.effort : effort <= request.budget.effort;
        if (isWanted && !monitor.stopped())
            choice.search(effort, work, result.recognition, arena);
    }
    result.recognition.reset();
    if (choice.best()) {
        keepCheapest(choice, request, arena, monitor, result);
        return;
    }
    result.reason = choice.failure(request.board);
    if (observer && !choice.furthest().empty())
        reportFurthest(choice.furthest(), request, arena, *observer, result);
}

/// The next freer options on the way to those `asked` for: first the camera's range, and then the skip of a
/// pair.
ScanOptions freer(ScanOptions options, const ScanOptions& asked) {
    if (options.cameraRange < asked.cameraRange)
        ++options.cameraRange;
    else
        options.skip = asked.skip;
    return options;
}

/// More freedom must not give a worse route, so the routes of stricter options are found first. Each is a
/// candidate for the next.
SOKOSCOPE_OWN_FRAME void searchUnderStricterOptions(Request request, Arena arena, Monitor& monitor,
                                                    Result& result) {
    const ScanOptions asked = request.scan.value_or(ScanOptions{});
    request.ranking = {};
    request.budget.effort = std::min(request.budget.effort, Effort::Normal);
    ScanOptions& options = request.scan.emplace(asked);
    options.cameraRange = std::min(asked.cameraRange, 1);
    options.skip = std::min(asked.skip, SkipRule::One);
    for (; options != asked; options = freer(options, asked))
        searchAtEachEffort(request, 0, arena, monitor, nullptr, result);
}

} // namespace

void findRecognition(const Request& request, std::uint64_t work, Arena arena, Monitor& monitor,
                     Result& result) {
    {
        const PhaseScope phase(monitor, Phase::Recognition);
        if (work == 0 && !request.ranking.countsLegs())
            searchUnderStricterOptions(request, arena, monitor, result);
        searchAtEachEffort(request, work, arena, monitor, monitor.observer(), result);
    }
    if (result.recognition && monitor.observer())
        monitor.observer()->recognised(*result.recognition);
}

} // namespace sokoscope::planner
