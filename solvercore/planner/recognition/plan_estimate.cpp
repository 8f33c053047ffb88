// A box is priced by the number of straight pushes that it needs, because the turns are spent between them.

#include "planner/recognition/plan_estimate.h"

#include "planner/delivery/search/rays.h"
#include "planner/delivery/search/side_links.h"
#include "planner/recognition/tuning.h"
#include "rules/random.h"

namespace sokoscope::planner {

namespace {

namespace guess = tuning::plan_estimate;

} // namespace

PlanEstimate::PlanEstimate(const ScanGame& game, const ScanPrices& prices, Arena& arena, Monitor& monitor)
    : m_game(game), m_prices(prices), m_monitor(monitor) {
    const std::size_t wanted = game.start().bombs.any() ? guess::wallsCached : 1;
    m_known = arena.take<Known>(
        std::bit_floor(std::min(wanted, guess::cacheMemory.of(arena.bytesLeft()) / sizeof(Known))));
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
    for (int blasts = std::min(state.bombs.count(), guess::blastsCounted);; --blasts) {
        for (Bitboard fresh; (fresh = oneRunBefore(reached, floor) - reached).any(); reached |= fresh) {
            count = std::min(count + 1, guess::mostRuns);
            for (const Cell cell : fresh)
                runs[cell.index()] += static_cast<std::uint8_t>(count);
            m_monitor.spend(tuning::price::runsLayer);
        }
        if (blasts == 0 || (m_game.interior() - reached).none())
            break;
        const Bitboard wallsHit = reached.withSurroundings() & m_game.interior();
        floor |= clearedByBlasts(wallsHit, m_game.interior());
        count = std::max(count, guess::runsBeforeBlast) + guess::blastRuns - 1;
    }
    for (const Cell cell : m_game.interior() - reached)
        runs[cell.index()] += guess::noWayRuns;
    m_monitor.spend(tuning::price::runsToExit);
}

Score PlanEstimate::ofLayout(const ScanState& state) {
    const int bombs = state.bombs.count();
    const std::uint64_t key = mixIntoKey(keyOfCells(state.floor), std::min(bombs, guess::blastsCounted)) | 1;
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
    // Between two straight pushes the car must get round the box.
    using enum Direction;
    const Score corner = SideLinks::nearTurns(Up, Right) * m_prices.turnBy[1] +
                         SideLinks::nearSteps(Up, Right) * m_prices.step;
    const Score boxes = runs * corner + steps * m_prices.step;
    const int bombsMoved = (m_game.start().bombs - state.bombs).count();
    return boxes / std::max(m_game.exitCells().count(), 1) +
           guess::movedBombRuns.of(bombsMoved * m_prices.run);
}

void PlanEstimate::priceFirstPushes(Cell exit, const ScanState& state, std::span<const Approach> approaches,
                                    std::array<Score, maxBoxes>& costs) const {
    PushRuns runs{};
    addRunsTo(exit, state, runs);
    costs.fill(guess::farAwayRuns * m_prices.run);
    for (const Approach& approach : approaches) {
        const auto box = std::find(state.boxes.begin(), state.boxes.end(), approach.cell);
        if (box == state.boxes.end())
            continue;
        int wasted = guess::noWayRuns;
        for (Cell cell = approach.cell + approach.direction; state.free.has(cell);
             cell = cell + approach.direction)
            wasted = std::min(wasted, std::max(runs[cell.index()] + 1 - runs[approach.cell.index()], 0));
        Score& best = costs[box - state.boxes.begin()];
        best = std::min(best, approach.cost + wasted * guess::wastedPushRuns * m_prices.run);
    }
}

Score PlanEstimate::ofEnd(const ScanState& state, std::span<const Approach> approaches) const {
    // Step 1. Price the first push of each box towards each exit.
    FirstPushCosts costs;
    int count = 0;
    for (const Cell exit : m_game.exitCells())
        priceFirstPushes(exit, state, approaches, costs[count++]);

    // Step 2. Draw an exit for each box at random, and take the cheapest start. Average over many draws.
    Random random(1);
    Score total = 0;
    for (int draw = 0; draw < guess::draws && count > 0; ++draw) {
        Score best = guess::farAwayRuns * m_prices.run;
        for (int box = 0; box < maxBoxes && state.boxes[box] != Cell{}; ++box) {
            const auto bits = static_cast<std::uint32_t>(random.next());
            const Score handicap = bits % guess::handicaps * m_prices.run;
            best = std::min(best, costs[(bits >> 8) % count][box] + handicap);
        }
        total += best;
    }
    m_monitor.spend(tuning::price::drawPerBox.of(guess::draws * count));
    return total / guess::draws;
}

} // namespace sokoscope::planner
