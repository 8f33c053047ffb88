// A tour of the unread targets is about as long as the shortest tree that joins them, which is quick to find.

#include "planner/recognition/tour_estimate.h"

#include "planner/delivery/search/rays.h"
#include "planner/recognition/tuning.h"

namespace sokoscope::planner {

namespace {

/// The turns from a view of one target to a view of another, or a guess if walls part them.
int turnsBetween(Bitboard from, const Bitboard& to, const Bitboard& floor) {
    using tuning::tour::farTurns;
    for (int turns = 0; turns < farTurns; ++turns) {
        Bitboard next = from;
        for (const Direction direction : allDirections)
            next |= slide(direction, from, floor);
        if ((next & to).any())
            return turns;
        from = next;
    }
    return farTurns;
}

} // namespace

TourEstimate::TourEstimate(const ScanGame& game, TargetBits unread, const ScanPrices& prices, Arena& arena,
                           Monitor& monitor)
    : m_game(game), m_prices(prices), m_monitor(monitor) {
    const std::size_t subsets = std::size_t{2}
                                << std::min(std::popcount(unread), tuning::tour::mostTargetsCached);
    m_known = arena.take<Known>(
        std::bit_floor(std::min(subsets, tuning::tour::cacheMemory.of(arena.bytesLeft()) / sizeof(Known))));
    if (m_known.empty() || (m_tables = arena.take<Tables>(1)).empty())
        return;
    std::fill(m_known.begin(), m_known.end(), Known{});
    fillTables(unread);
}

void TourEstimate::fillTables(TargetBits unread) {
    const ScanState& start = m_game.start();

    FixedVector<int, maxTargets> targets;
    std::array<Cell, maxTargets> cells;
    for (TargetBits rest = unread; rest != 0; rest &= rest - 1) {
        targets.push_back(std::countr_zero(rest));
        cells[targets.back()] = m_game.cellsOf(start, TargetBits{1} << targets.back()).first();
    }
    const auto views = [&](int target) { return m_game.nearTargets(start, TargetBits{1} << target); };
    auto& [distance, nearest] = m_tables[0];
    for (const int from : targets)
        for (const int to : targets) {
            if (to > from)
                break;
            // Facing the first of the straight runs takes half a turn on average.
            const Score forTurns =
                (2 * turnsBetween(views(from), views(to), start.free) + 1) * m_prices.turnBy[1] / 2;
            const Score forCells = manhattan(cells[from], cells[to]) *
                                   (m_prices.step + tuning::tour::runsPerCell.of(m_prices.run));
            distance[from][to] = distance[to][from] = static_cast<std::uint8_t>(
                std::min<Score>(partsPerRun * (forTurns + forCells) / m_prices.run, 255));
        }
    nearest.fill(0);
    if (!targets.empty())
        for (const Cell cell : m_game.interior())
            nearest[cell.index()] = static_cast<std::uint8_t>(
                *std::min_element(targets.begin(), targets.end(), [&](int a, int b) {
                    return manhattan(cell, cells[a]) < manhattan(cell, cells[b]);
                }));
    m_monitor.spend(tuning::price::tourTables(targets.size()));
}

Score TourEstimate::ofTargets(TargetBits unread, Cell car) {
    const TargetBits targets = unread | TargetBits{1} << m_tables[0].nearest[car.index()];
    Known& known = m_known[(targets * 0x9E3779B1U >> 16) & (m_known.size() - 1)];
    if (known.targets != targets)
        known = {targets, treeLength(targets)};
    return known.length * (m_prices.run / partsPerRun);
}

// Prim's algorithm. A skip saves part of the longest edge.
std::uint32_t TourEstimate::treeLength(TargetBits targets) const {
    std::array<std::uint8_t, maxTargets> gap;
    gap.fill(255);
    std::uint32_t length = 0;
    std::uint32_t longest = 0;
    const int count = std::popcount(targets);
    for (int joined = std::countr_zero(targets); (targets &= ~(TargetBits{1} << joined)) != 0;) {
        const auto& distance = m_tables[0].distance[joined];
        joined = std::countr_zero(targets);
        for (TargetBits rest = targets; rest != 0; rest &= rest - 1) {
            const int target = std::countr_zero(rest);
            gap[target] = std::min(gap[target], distance[target]);
            if (gap[target] < gap[joined])
                joined = target;
        }
        length += gap[joined];
        longest = std::max<std::uint32_t>(longest, gap[joined]);
    }
    m_monitor.spend(tuning::price::spanningTree(count));
    return length - (m_game.skipsAllowed() > 0 ? tuning::tour::savedBySkip.of(longest) : 0);
}

Score TourEstimate::ofShutIn(const ScanState& state) const {
    const Bitboard targets = m_game.cellsOf(state, state.unread);
    int runs = 0;
    // A target behind walls is counted in both rounds, and one that is only behind objects in the first.
    for (const Bitboard& passable : {state.free, state.floor}) {
        const Bitboard region = flood(Bitboard::of(state.car), passable);
        const int shutIn = (targets - region.neighbours()).count() - m_game.skipsAllowed();
        runs += shutIn > 0 ? tuning::tour::shutInRuns + shutIn : 0;
    }
    m_monitor.spend(tuning::price::shutInCheck);
    return runs * m_prices.run;
}

} // namespace sokoscope::planner
