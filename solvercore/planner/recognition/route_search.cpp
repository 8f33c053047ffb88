// A beam search with a layer for each number of targets unread. Routes in one layer have done the same
// amount, so their costs can be compared. A push that reads nothing stays in its layer.

#include "planner/recognition/route_search.h"

#include "planner/recognition/arrival_table.h"
#include "planner/recognition/plan_estimate.h"
#include "planner/recognition/route_queue.h"
#include "planner/recognition/shortlist.h"
#include "planner/recognition/tour_estimate.h"
#include "planner/recognition/tuning.h"

#include <utility>

namespace sokoscope::planner {

namespace {

class RouteSearch {
public:
    RouteSearch(const ScanGame& game, const ScanPrices& prices, const RouteSearchLimits& limits, Arena arena,
                Monitor& monitor)
        : m_game(game), m_prices(prices), m_limits(limits), m_monitor(monitor),
          m_approaches(game, prices, arena, monitor),
          m_tour(game, game.start().unread, prices, arena, monitor), m_plan(game, prices, arena, monitor),
          m_targets(std::popcount(game.start().unread)) {
        m_approaches.cacheStartLayout(arena, tuning::routes::approachCacheMemory.of(arena.bytesLeft()));
        divideWorkspace(arena);
    }

    RouteSearchOutcome run(std::span<Route> routes) {
        m_outcome.unread = m_game.start().unread;
        if (!m_approaches.ready() || !m_tour.ready() || !m_plan.ready() || m_limits.width == 0)
            return m_outcome;
        m_outcome.started = m_outcome.exhaustive = true;

        // Step 1. Queue every first move.
        extend(m_game.start(), RouteLink::none, 0);

        // Step 2. Extend the best routes of each layer, from the most targets unread to the fewest.
        for (int unread = m_targets; unread > 0; --unread)
            searchLayer(unread);

        // Step 3. Choose among the complete routes.
        m_outcome.routes = collect(routes);
        return m_outcome;
    }

private:
    bool opening() const { return m_limits.pushes == PushPolicy::ToOpen; }

    bool mayPush() const { return m_limits.pushes != PushPolicy::Never; }

    void divideWorkspace(Arena& arena) {
        const std::size_t layers = m_targets + 1;
        namespace tune = tuning::routes;
        const std::size_t queued = opening() ? tune::queuedPerWidthToOpen : tune::queuedPerWidth;
        const std::size_t linked = opening() ? tune::linksPerWidthToOpen : 1;
        const std::size_t arrivals = mayPush() ? tune::arrivalsPerWidthWithPushes : tune::arrivalsPerWidth;
        m_familyCounts = arena.take<std::uint8_t>(
            arena.bytesLeft() > tune::bytesForManyFamilies ? tune::manyFamilies : tune::fewFamilies);
        const std::size_t bytesPerWidth = layers * (queued * sizeof(OpenRoute) + linked * sizeof(RouteLink));
        const std::size_t fitting =
            m_familyCounts.empty() ? 0 : tune::beamMemory.of(arena.bytesLeft()) / bytesPerWidth;
        m_outcome.memoryBound = fitting <= m_limits.width;
        const std::size_t width = m_limits.width = std::min(m_limits.width, fitting);
        for (std::size_t layer = 0; layer < layers; ++layer)
            m_layers[layer] = RouteQueue(arena.take<OpenRoute>(queued * width));
        m_links = arena.take<RouteLink>(layers * linked * width);
        const std::size_t entries =
            std::bit_floor(std::min(arrivals * width, arena.bytesLeft() / sizeof(ArrivalTable::Entry)));
        m_arrivals = ArrivalTable(arena.take<ArrivalTable::Entry>(entries), m_prices.turnBy[2]);
        m_monitor.spend(tuning::price::clearArrival.of(entries));
    }

    /// Layer 0 holds the routes that are complete.
    void searchLayer(int unread) {
        RouteQueue& layer = m_layers[unread];
        std::fill(m_familyCounts.begin(), m_familyCounts.end(), std::uint8_t{0});
        for (std::size_t extended = 0; !layer.empty() && mayExtend(unread, extended);) {
            // Step 2a. Take the best route, unless too many like it have been extended.
            OpenRoute open = layer.pop();
            m_monitor.spend(tuning::price::routeTaken);
            if (mayPush() && postpone(open, layer))
                continue;

            // Step 2b. Play its moves again. Drop it if a cheaper route has since reached the same position.
            ScanMoves moves;
            const ScanState state = stateAfter(open.link, moves);
            if (isBeaten(state, open))
                continue;
            assert(std::popcount(state.unread) == unread);
            if (extended++ == 0) {
                m_outcome.unread = state.unread;
                m_outcome.furthest = moves;
            }
            m_outcome.exhaustive = m_outcome.exhaustive && !moves.full();
            if (moves.full())
                continue;

            // Step 2c. Queue every move that can follow it.
            std::uint8_t& repeats = m_familyCounts[open.family];
            repeats += repeats < 255 ? 1 : 0;
            assert(m_linkCount < m_links.size());
            m_links[m_linkCount] = open.link;
            extend(state, m_linkCount++, open.cost);
        }
        m_outcome.exhaustive = m_outcome.exhaustive && layer.empty() && !layer.droppedAny();
    }

    bool mayExtend(int unread, std::size_t extended) const {
        if (m_linkCount == m_links.size())
            return false;
        if (!m_monitor.within(m_limits.work))
            return extended == 0;
        if (extended < m_limits.width)
            return true;
        // Opening a way may take many pushes that read nothing, so go on while few routes have got further.
        std::size_t further = 0;
        for (int layer = 0; layer < unread; ++layer)
            further += m_layers[layer].size();
        return opening() && further < m_limits.width &&
               extended < tuning::routes::linksForOneLayerToOpen.of(m_links.size() - m_linkCount);
    }

    /// Variations of a route tried already go back in the queue, or they would fill the beam. It also makes
    /// the search take one bomb everywhere before it moves two.
    bool postpone(OpenRoute& open, RouteQueue& layer) {
        const std::uint8_t repeats = m_familyCounts[open.family];
        if (repeats <= open.repeats)
            return false;
        const Score runs = (repeats - open.repeats) * m_prices.run;
        open.rank +=
            opening() ? tuning::routes::repeatRunsToOpen.of(runs) : tuning::routes::repeatRuns.of(runs);
        open.repeats = repeats;
        layer.push(open);
        return true;
    }

    ScanState stateAfter(const RouteLink& last, ScanMoves& moves) const {
        for (const RouteLink* link = &last;; link = &m_links[link->parent]) {
            moves.push_back(link->move);
            if (link->parent == RouteLink::none)
                break;
        }
        std::reverse(moves.begin(), moves.end());
        ScanState state = m_game.start();
        for (const ScanMove move : moves)
            m_game.play(state, move);
        state.unread = last.unread;
        m_monitor.spend(tuning::price::routeReplay(moves.size()));
        return state;
    }

    bool isBeaten(const ScanState& state, const OpenRoute& open) const {
        return m_arrivals.isBeaten(ArrivalTable::keyOf(state.layoutKey(), state.unread, state.car),
                                   open.link.move.direction, open.cost);
    }

    /// What routes share if they leave the walls, boxes and bombs in the same places.
    struct Layout {
        std::uint64_t key;
        std::uint64_t wallsKey;
        Score estimate;
    };

    Layout describe(const ScanState& state) {
        const Score shutIn = opening() ? m_tour.ofShutIn(state) : 0;
        return {state.layoutKey(), keyOfCells(state.floor), m_plan.ofLayout(state) + shutIn};
    }

    void extend(const ScanState& state, std::uint32_t parent, Score cost) {
        ++m_monitor.counters().expanded;
        const Layout layout = describe(state);
        const std::span<const Approach> approaches =
            m_approaches.approachesFrom(state, layout.key == m_startKey);
        const bool bombOnExit = (state.bombs & m_game.exitCells()).any();
        m_monitor.spend(tuning::price::routeExtension(approaches.size()));
        for (const Approach& approach : approaches) {
            // A drive past an unread target is found as two moves, the first of which stops there.
            if ((approach.passed & state.unread) != 0)
                continue;
            if ((approach.seen & state.unread) != 0) {
                const TargetBits unread = state.unread & ~approach.seen;
                offer({parent, unread, {approach.cell, approach.direction}}, approach.cell,
                      cost + approach.cost, layout, !bombOnExit && m_game.maySkip(unread));
            } else if (approach.seen == 0 && mayPush() && isLikeModel(approach)) {
                offerPushes(state, approach, parent, cost + approach.cost);
            }
        }
    }

    bool isLikeModel(const Approach& push) const {
        return !m_limits.model || std::ranges::any_of(m_limits.model->moves, [&](ScanMove move) {
            return move.pushes > 0 && move.cell == push.cell && move.direction == push.direction;
        });
    }

    /// A pair that is left unread can hinder the plan, so only the model's own may be.
    bool endsLikeModel(const RouteLink& link, Cell car, const Layout& layout) const {
        const Route* model = m_limits.model;
        return !model || (layout.key == m_modelKey && car == model->end.car &&
                          link.move.direction == model->end.heading &&
                          (link.unread == model->end.unread || std::popcount(link.unread) < 2));
    }

    void offerPushes(ScanState state, const Approach& approach, std::uint32_t parent, Score cost) {
        state.car = approach.cell - approach.direction;
        for (ScanMove move{approach.cell, approach.direction, 1};; ++move.pushes, cost += m_prices.step) {
            const TargetBits before = state.unread;
            if (!m_game.push(state, approach.direction))
                return;
            m_monitor.spend(tuning::price::routePush);
            const bool blasted = state.free.has(state.car + approach.direction);
            const bool complete = state.unread != before && m_game.mayEnd(state);
            offer({parent, state.unread, move}, state.car, cost + (blasted ? m_prices.blast : 0),
                  describe(state), complete);
            if (complete || blasted)
                return;
        }
    }

    void offer(const RouteLink& link, Cell car, Score cost, const Layout& layout, bool complete) {
        complete = complete && endsLikeModel(link, car, layout);
        // A route must end at a read, so one that has nothing left to read there never can.
        if (!complete && (link.unread & m_readLast) == 0)
            return;
        m_monitor.spend(tuning::price::routeOffered);
        RouteQueue& layer = m_layers[complete ? 0 : std::popcount(link.unread)];
        const Score rank = cost + layout.estimate + (complete ? 0 : m_tour.ofTargets(link.unread, car));
        const std::uint64_t key = ArrivalTable::keyOf(layout.key, complete ? 0 : link.unread, car);
        if (!layer.admits(rank) || !m_arrivals.record(key, link.move.direction, cost))
            return;
        const std::uint64_t family =
            mixIntoKey(ArrivalTable::keyOf(layout.wallsKey, link.unread, car), indexOf(link.move.direction));
        layer.push(
            {rank, cost, link, static_cast<std::uint16_t>((family >> 32) & (m_familyCounts.size() - 1)), 0});
        ++m_monitor.counters().generated;
        m_monitor.spend(tuning::price::routeQueued);
    }

    /// Takes the best complete routes, with few of any one layout unless nothing is pushed.
    std::span<Route> collect(std::span<Route> routes) {
        const std::size_t endsPerLayout = mayPush() ? tuning::routes::endsPerLayout : routes.size();
        const std::size_t endsPerWalls =
            opening() && m_game.start().bombs.any() ? tuning::routes::endsPerWallsToOpen : routes.size();
        Shortlist list(routes, endsPerLayout, endsPerWalls);
        while (!list.full() && !m_layers[0].empty()) {
            const OpenRoute open = m_layers[0].pop();
            Route route{.cost = open.cost};
            route.end = stateAfter(open.link, route.moves);
            assert(m_game.mayEnd(route.end));
            if (!list.hasRoomFor(route.end))
                continue;
            const TargetBits skipped =
                std::exchange(route.end.unread, 0); // So that approaches pass every target.
            route.planEstimate = m_plan.ofLayout(route.end) +
                                 m_plan.ofEnd(route.end, m_approaches.approachesFrom(route.end, false));
            route.end.unread = skipped;
            list.insert(route);
            if (m_monitor.stopped())
                break;
        }
        return list.routes();
    }

    const ScanGame& m_game;
    const ScanPrices& m_prices;
    RouteSearchLimits m_limits;
    Monitor& m_monitor;
    ApproachFinder m_approaches;
    TourEstimate m_tour;
    PlanEstimate m_plan;
    int m_targets;
    std::uint64_t m_startKey = m_game.start().layoutKey();
    std::uint64_t m_modelKey = m_limits.model ? m_limits.model->end.layoutKey() : 0;
    TargetBits m_readLast =
        m_limits.model ? m_game.inView(m_limits.model->end, m_limits.model->end.car) : ~TargetBits{0};
    std::array<RouteQueue, maxTargets + 1> m_layers; ///< By the number of targets unread.
    std::span<RouteLink> m_links;
    std::uint32_t m_linkCount = 0;
    std::span<std::uint8_t> m_familyCounts;
    ArrivalTable m_arrivals;
    RouteSearchOutcome m_outcome;
};

} // namespace

RouteSearchOutcome searchRoutes(const ScanGame& game, const ScanPrices& prices,
                                const RouteSearchLimits& limits, std::span<Route> routes, Arena arena,
                                Monitor& monitor) {
    return RouteSearch(game, prices, limits, arena, monitor).run(routes);
}

} // namespace sokoscope::planner
