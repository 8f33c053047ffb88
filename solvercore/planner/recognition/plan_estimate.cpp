#include "planner/recognition/plan_estimate.h"

#include "planner/delivery/search/rays.h"
#include "rules/random.h"

namespace sokoscope::planner {

namespace {

constexpr int runsForABlast = 2;
constexpr int runsForNoWay = 16;
constexpr int blastsForeseen = 3;

/// The cells from which one straight push takes a box to one of `cells`.
Bitboard oneRunBefore(const Bitboard& cells, const Bitboard& floor) {
    Bitboard before;
    for (const Direction direction : allDirections)
        before |= slide(opposite(direction), cells, floor & floor.shifted(direction));
    return before;
}

} // namespace

PlanEstimate::PlanEstimate(const ScanGame& game, const ScanPrices& prices, Arena& arena, Monitor& monitor)
    : m_game(game), m_prices(prices), m_monitor(monitor) {
    const std::size_t wanted = game.start().bombs.any() ? 512 : 1;
    m_known = arena.take<Known>(std::bit_floor(std::min(wanted, arena.bytesLeft() / 8 / sizeof(Known))));
    for (Known& known : m_known)
        known.key = 0;
    for (const Cell exit : game.exitCells())
        for (const Cell cell : game.interior())
            m_stepsToExits[cell.index()] += static_cast<std::uint8_t>(manhattan(cell, exit));
}

// Where the walls allow no way, each bomb left is taken to clear those within two cells of the ways known.
void PlanEstimate::addRunsTo(Cell exit, const ScanState& state, PushRuns& runs) const {
    Bitboard floor = state.floor;
    Bitboard reached = Bitboard::of(exit);
    int count = 0;
    for (int blasts = std::min(state.bombs.count(), blastsForeseen);; --blasts) {
        for (Bitboard fresh; (fresh = oneRunBefore(reached, floor) - reached).any(); reached |= fresh) {
            count = std::min(count + 1, runsForNoWay - 4);
            for (const Cell cell : fresh)
                runs[cell.index()] += static_cast<std::uint8_t>(count);
            m_monitor.spend(8);
        }
        if (blasts == 0 || (m_game.interior() - reached).none())
            break;
        const Bitboard wallsHit = reached.withSurroundings() & m_game.interior();
        floor |= clearedByBlasts(wallsHit, m_game.interior());
        count = std::max(count, 2) + runsForABlast - 1;
    }
    for (const Cell cell : m_game.interior() - reached)
        runs[cell.index()] += runsForNoWay;
    m_monitor.spend(20);
}

Score PlanEstimate::ofLayout(const ScanState& state) {
    const int bombs = state.bombs.count();
    const std::uint64_t key = mixIntoKey(keyOfCells(state.floor), std::min(bombs, blastsForeseen)) | 1;
    Known& known = m_known[static_cast<std::size_t>(key >> 32) & (m_known.size() - 1)];
    if (known.key != key) {
        known = {key, {}};
        for (const Cell exit : m_game.exitCells())
            addRunsTo(exit, state, known.runs);
    }
    int runs = 0;
    int steps = 0;
    for (const Cell box : state.boxes) {
        runs += known.runs[box.index()];
        steps += m_stepsToExits[box.index()];
    }
    // It takes three turns and two steps to get round a box. Bombs have mostly been put where they are
    // useful.
    const Score boxes = runs * (3 * m_prices.turnBy[1] + 2 * m_prices.step) + steps * m_prices.step;
    const int bombsDisturbed = (m_game.start().bombs - state.bombs).count();
    return boxes / std::max(m_game.exitCells().count(), 1) + bombsDisturbed * m_prices.run / 2;
}

Score PlanEstimate::ofEnd(const ScanState& state, std::span<const Approach> approaches) const {
    const Score farAway = 8 * m_prices.run;
    const Score detour = 3 * m_prices.run;
    std::array<std::array<Score, maxBoxes>, maxBoxes> opening; // By exit, then box.
    int count = 0;
    for (const Cell exit : m_game.exitCells()) {
        PushRuns runs{};
        addRunsTo(exit, state, runs);
        opening[count].fill(farAway);
        for (const Approach& approach : approaches) {
            const auto box = std::find(state.boxes.begin(), state.boxes.end(), approach.cell);
            if (box == state.boxes.end())
                continue;
            int wasted = runsForNoWay;
            for (Cell cell = approach.cell + approach.direction; state.free.has(cell);
                 cell = cell + approach.direction)
                wasted = std::min(wasted, std::max(runs[cell.index()] + 1 - runs[approach.cell.index()], 0));
            Score& best = opening[count][box - state.boxes.begin()];
            best = std::min(best, approach.cost + wasted * detour);
        }
        ++count;
    }
    // Not every box can go first at no loss, so each gets a random handicap.
    constexpr int draws = 48;
    Random random(1);
    Score total = 0;
    for (int draw = 0; draw < draws && count > 0; ++draw) {
        Score best = farAway;
        for (int box = 0; box < maxBoxes && state.boxes[box] != Cell{}; ++box) {
            const auto bits = static_cast<std::uint32_t>(random.next());
            best = std::min(best, opening[(bits >> 8) % count][box] + (bits & 3) * m_prices.run);
        }
        total += best;
    }
    m_monitor.spend(draws * count / 2);
    return total / draws;
}

} // namespace sokoscope::planner
