// A beam search, in layers by the number of moves. A move is the fastest drive to a place that faces an
// unread target, or to a straight push. A tour's rank is its time, a guess at the rest of it, and what its
// pushes have done for the plan.

#include "planner/recognition/tour_search.h"

#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/delivery/search/leg_router.h"
#include "planner/recognition/leg_plan_estimate.h"
#include "planner/recognition/shortlist.h"
#include "planner/recognition/tour_estimate.h"
#include "planner/recognition/tour_layer.h"

namespace sokoscope::planner {

namespace {

/// The pushes of a route, with those that only go straight on joined.
ScanMoves pushesOf(const ScanMoves& moves) {
    ScanMoves pushes;
    for (const ScanMove move : moves) {
        if (move.pushes == 0)
            continue;
        const bool goesOn =
            !pushes.empty() && pushes.back().direction == move.direction &&
            pushes.back().cell.index() + pushes.back().pushes * offsetOf(move.direction) == move.cell.index();
        if (goesOn)
            pushes.back().pushes += move.pushes;
        else
            pushes.push_back(move);
    }
    return pushes;
}

ScanState stateAfter(const ScanGame& game, const ScanMoves& moves) {
    ScanState state = game.start();
    for (const ScanMove move : moves)
        game.play(state, move);
    return state;
}

class TourSearch {
public:
    TourSearch(const Request& request, const ScanGame& game, const ScanMoves& script,
               const TourLimits& limits, Arena arena, Monitor& monitor)
        : m_game(game), m_robot(request.ranking.robot), m_script(pushesOf(script)), m_limits(limits),
          m_monitor(monitor), m_arena(arena), m_prices(request.ranking),
          m_plan(request, stateAfter(game, m_script), m_arena, monitor),
          m_tour(game, game.allTargets(), m_prices, m_arena, monitor), m_router(m_robot) {}

    std::span<Route> run(std::span<Route> routes) {
        // Step 1. Share out the memory, and begin with nothing read: even a target in view needs a turn.
        if (!m_plan.ready() || !m_tour.ready() || !takeMemory())
            return {};
        Tour start{.state = m_game.start()};
        start.state.unread = m_game.allTargets();
        m_tours[0] = start;

        for (std::span<Tour> tours = m_tours.first(1); !tours.empty(); tours = nextTours(tours)) {
            // Step 2. Offer each move of each tour to the next layer, or to the finished tours.
            for (std::size_t index = 0; index < tours.size(); ++index)
                extend(tours, static_cast<std::uint32_t>(index));
        }

        // Step 4. Price the plan after each finished tour, and list the best. Step 3 is in `nextTours`.
        return bestRoutes(routes);
    }

private:
    struct Tour {
        ScanState state;
        int time = 0;
        int boxesGain = 0;      ///< What its own pushes save the plan.
        std::uint32_t link = 0; ///< Its last move, counted from 1.
        std::uint8_t scripted = 0;
        Direction facing = firstFacing;
    };

    bool takeMemory() {
        m_layersLeft =
            std::min(std::popcount(m_game.allTargets()) + m_script.size() + tuning::tours::spareMoves,
                     tuning::routes::maxMoves / 2);
        const std::size_t perTour =
            2 * sizeof(Tour) + 2 * TourLayer::bytesPerWidth + m_layersLeft * sizeof(TourLink);
        const std::size_t width =
            std::min(m_limits.width, m_arena.bytesLeft() / (perTour + Arena::alignment));
        const std::size_t ends = std::max(width, tuning::tours::leastEnds);
        m_ends = TourLayer(ends, m_arena);
        m_layer = TourLayer(width, m_arena);
        m_tours = m_arena.take<Tour>(width);
        m_spareTours = m_arena.take<Tour>(width);
        m_links =
            m_arena.take<TourLink>(std::min(width * m_layersLeft, m_arena.bytesLeft() / sizeof(TourLink)));
        return m_ends.fits() && m_layer.fits() && !m_spareTours.empty() && !m_links.empty();
    }

    /// Step 3. The best offers become tours. They come sorted by layout and car, so neighbours share drives.
    std::span<Tour> nextTours(std::span<const Tour> parents) {
        const std::span<const TourOffer> offers =
            m_layer.takeBest(m_monitor.within(m_limits.work), m_monitor);
        if (--m_layersLeft == 0 || m_linkCount + offers.size() > m_links.size())
            return {};
        for (std::size_t index = 0; const TourOffer& offer : offers) {
            Tour& tour = m_spareTours[index++] = parents[offer.parent];
            m_links[m_linkCount++] = offer.link;
            play(tour.state, offer.link);
            tour.time = offer.time;
            tour.boxesGain = offer.boxesGain;
            tour.link = m_linkCount;
            tour.scripted = offer.scripted;
            tour.facing = offer.link.reads ? offer.link.move.direction : tour.facing;
        }
        std::swap(m_tours, m_spareTours);
        return m_tours.first(offers.size());
    }

    void play(ScanState& state, const TourLink& link) const {
        m_game.play(state, link.move);
        if (link.reads)
            state.unread &= ~m_game.inView(state, state.car, link.move.direction);
    }

    void extend(std::span<const Tour> tours, std::uint32_t index) {
        const Tour& tour = tours[index];
        const ScanState& state = tour.state;
        if (index == 0 || state.car != tours[index - 1].state.car ||
            state.free != tours[index - 1].state.free)
            m_monitor.spend(m_router.search(state.free, state.car, {}, state.free));
        m_monitor.spend(tuning::price::tourExtension(std::popcount(state.unread)));
        const Origin origin{tour, index, state.layoutKey()};
        offerReads(origin);
        if (tour.scripted < m_script.size())
            offerScriptedPush(origin);
        if (m_limits.pushesBoxes)
            offerUsefulPushes(origin);
    }

    struct Origin {
        const Tour& tour;
        std::uint32_t index;
        std::uint64_t layout;
    };

    TourOffer offerOf(const Origin& origin, ScanMove move, int driveTime) const {
        const Tour& tour = origin.tour;
        return {.link = {tour.link, move},
                .parent = origin.index,
                .time = tour.time + driveTime + move.pushes * m_robot.cellMs,
                .boxesGain = tour.boxesGain,
                .scripted = tour.scripted};
    }

    void offerReads(const Origin& origin) {
        const ScanState& state = origin.tour.state;
        for (const Direction direction : allDirections)
            for (const Cell cell : m_game.cellsFacing(state, state.unread, direction))
                if (const int time = m_router.timeTo(cell); time < LegRouter::never)
                    offerWithRead(origin, offerOf(origin, {cell, direction}, time), state, cell,
                                  origin.layout);
    }

    void offerScriptedPush(const Origin& origin) {
        const ScanMove move = m_script[origin.tour.scripted];
        const int time = m_router.timeTo(move.cell - move.direction, move.direction);
        ScanState state = origin.tour.state;
        state.car = move.cell - move.direction;
        for (int pushed = 0; pushed < move.pushes; ++pushed)
            if (time == LegRouter::never || !m_game.moveObject(state, move.direction))
                return;
        TourOffer offer = offerOf(origin, move, time);
        offer.time += state.floor != origin.tour.state.floor ? m_robot.blastMs : 0;
        ++offer.scripted;
        const std::uint64_t layout = state.layoutKey();
        offerWithRead(origin, offer, state, state.car, layout);
        submit(offer, state, state.unread, state.car, origin.tour.facing, layout);
    }

    /// A box that is pushed is read where it comes to rest, on the same stop.
    void offerUsefulPushes(const Origin& origin) {
        for (const Cell box : origin.tour.state.boxes) {
            for (const Direction direction :
                 box != nowhere ? std::span(allDirections) : std::span<const Direction>()) {
                const int time = m_router.timeTo(box - direction, direction);
                ScanState state = origin.tour.state;
                state.car = box - direction;
                for (std::uint8_t pushes = 1; time < LegRouter::never && m_game.moveObject(state, direction);
                     ++pushes) {
                    const int gain = m_plan.ofBox(box) - m_plan.ofBox(state.car + direction);
                    m_monitor.spend(tuning::price::routePush);
                    if (gain <= tuning::tours::leastGainPerPush.of(pushes * m_robot.cellMs) ||
                        (frozenObjects(state.floor - state.free, state.floor) - state.bombs).any())
                        continue;
                    TourOffer offer = offerOf(origin, {box, direction, pushes}, time);
                    offer.boxesGain += gain;
                    const std::uint64_t layout = state.layoutKey();
                    if (!offerWithRead(origin, offer, state, state.car, layout))
                        submit(offer, state, state.unread, state.car, origin.tour.facing, layout);
                }
            }
        }
    }

    /// The offer, and then a turn to face along its move and read. False if there is nothing to read.
    bool offerWithRead(const Origin& origin, TourOffer offer, const ScanState& state, Cell car,
                       std::uint64_t layout) {
        const Direction facing = offer.link.move.direction;
        const TargetBits read = m_game.inView(state, car, facing) & state.unread;
        if (read == 0)
            return false;
        offer.link.reads = true;
        offer.time += quarterTurns(origin.tour.facing, facing) * m_robot.quarterTurnMs +
                      std::popcount(read) * m_robot.scanMs;
        submit(offer, state, state.unread & ~read, car, facing, layout);
        return true;
    }

    void submit(TourOffer offer, const ScanState& state, TargetBits unread, Cell car, Direction facing,
                std::uint64_t layout) {
        const int scriptLeft = m_script.size() - offer.scripted;
        const bool ends = offer.link.reads && scriptLeft == 0 && m_game.maySkip(unread) &&
                          (state.bombs & m_game.exitCells()).none();
        offer.rank = offer.time - offer.boxesGain;
        if (!ends && (unread == 0 || !m_layer.mayKeep(offer.rank)))
            return;
        offer.rank += ends ? 0 : restOfTour(unread, car, offer.scripted);
        // Tours that have ended differ only in where they leave things.
        const std::uint64_t place = mixIntoKey(layout, car.index());
        const std::uint64_t rest =
            ends ? 0 : mixIntoKey(mixIntoKey(0, unread), offer.scripted * 4 + indexOf(facing));
        offer.key = (place >> 32 << 32) | (rest >> 32);
        (ends ? m_ends : m_layer).add(offer, m_monitor);
    }

    int restOfTour(TargetBits unread, Cell car, int scripted) {
        const int reads = std::max(std::popcount(unread) - m_game.skipsAllowed(), 1);
        int time = static_cast<int>(m_tour.ofTargets(unread, car) / Ranking::majorUnit) +
                   reads * (m_robot.scanMs + tuning::tours::spinsPerRead.of(m_robot.quarterTurnMs) +
                            tuning::tours::legsPerRead.of(m_robot.legMs));
        for (int next = scripted; next < m_script.size(); ++next) {
            const ScanMove move = m_script[next];
            time += (manhattan(car, move.cell) / 2 + move.pushes) * m_robot.cellMs +
                    tuning::tours::legsPerPush * m_robot.legMs;
            car = Cell::fromIndex(move.cell.index() + (move.pushes - 1) * offsetOf(move.direction));
        }
        return time;
    }

    /// The moves that lead to a finished tour, and where they end.
    void writeRoute(const TourOffer& end, Route& route) const {
        route.moves.clear();
        for (const TourLink* link = &end.link; link;
             link = link->before != 0 ? &m_links[link->before - 1] : nullptr) {
            const ScanMove move = link->move;
            if (link->reads && move.pushes > 0)
                route.moves.push_back(
                    {Cell::fromIndex(move.cell.index() + (move.pushes - 1) * offsetOf(move.direction)),
                     move.direction});
            route.moves.push_back(move);
        }
        std::reverse(route.moves.begin(), route.moves.end());
        route.end = stateAfter(m_game, route.moves);
        route.cost = end.time * Ranking::majorUnit;
        route.stopsToRead = true;
    }

    std::span<Route> bestRoutes(std::span<Route> routes) {
        Route route;
        const std::span<TourOffer> ends = m_ends.takeBest(true, m_monitor);
        TourLayer::sortByRank(ends);
        const std::span<TourOffer> priced = ends.first(std::min<std::size_t>(
            ends.size(), tuning::tours::leastEnds + tuning::tours::endsPriced.of(m_limits.width)));
        for (TourOffer& end : priced) {
            writeRoute(end, route);
            end.rank = end.time + m_plan.ofEnd(route.end, m_limits.samples);
        }
        TourLayer::sortByRank(priced);
        Shortlist list(routes, tuning::routes::endsPerLayout, routes.size());
        for (std::size_t index = 0; index < priced.size() && !list.full(); ++index) {
            writeRoute(priced[index], route);
            route.planEstimate = (priced[index].rank - priced[index].time) * Ranking::majorUnit;
            if (list.hasRoomFor(route.end))
                list.insert(route);
        }
        return list.routes();
    }

    const ScanGame& m_game;
    const RobotProfile& m_robot;
    ScanMoves m_script;
    TourLimits m_limits;
    Monitor& m_monitor;
    Arena m_arena;
    ScanPrices m_prices;
    LegPlanEstimate m_plan;
    TourEstimate m_tour;
    LegRouter m_router;
    TourLayer m_layer;
    TourLayer m_ends;
    std::span<Tour> m_tours;
    std::span<Tour> m_spareTours;
    std::span<TourLink> m_links;
    std::uint32_t m_linkCount = 0;
    int m_layersLeft = 0;
};

} // namespace

std::span<Route> searchTours(const Request& request, const ScanGame& game, const ScanMoves& script,
                             const TourLimits& limits, std::span<Route> routes, Arena arena,
                             Monitor& monitor) {
    return TourSearch(request, game, script, limits, arena, monitor).run(routes);
}

} // namespace sokoscope::planner
