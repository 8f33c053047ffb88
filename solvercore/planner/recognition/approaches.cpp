// One search from the car finds the cheapest drive to every view and every push. Most routes push nothing, so
// the results on the start layout are cached.

#include "planner/recognition/approaches.h"

#include "planner/recognition/tuning.h"

#include <limits>

namespace sokoscope::planner {

namespace {

constexpr Score notReached = std::numeric_limits<Score>::max();
constexpr std::uint8_t fromStart = 4;
constexpr std::uint8_t settledFlag = 8;

using tuning::routes::maxApproaches;

constexpr int poseNumber(Cell cell, Direction direction) {
    return cell.index() * 4 + indexOf(direction);
}

} // namespace

ApproachFinder::ApproachFinder(const ScanGame& game, const ScanPrices& prices, Arena& arena, Monitor& monitor)
    : m_game(game), m_prices(prices), m_monitor(monitor), m_scratch(arena.take<Scratch>(1)) {
    if (!m_scratch.empty())
        m_approaches = arena.take<Approach>(maxApproaches);
}

void ApproachFinder::cacheStartLayout(Arena& arena, std::size_t bytes) {
    if (bytes < tuning::routes::leastCachePerIndex * poseCount * sizeof(CachedRange))
        return;
    m_cacheByPose = arena.take<CachedRange>(poseCount);
    std::fill(m_cacheByPose.begin(), m_cacheByPose.end(), CachedRange{});
    m_cache = arena.take<Approach>(
        std::min((bytes - m_cacheByPose.size_bytes()) / sizeof(Approach), poseCount * maxApproaches));
}

std::span<const Approach> ApproachFinder::approachesFrom(const ScanState& state, bool onStartLayout) {
    if (!onStartLayout || !state.heading || m_cache.empty())
        return search(state, state.unread, true);
    CachedRange& kept = m_cacheByPose[poseNumber(state.car, *state.heading)];
    if (kept.count == 0) {
        if (m_cache.size() - m_cacheSize < maxApproaches)
            return search(state, state.unread, true);
        const std::span<const Approach> approaches = search(state, m_game.start().unread, false);
        kept = {m_cacheSize, static_cast<std::uint32_t>(approaches.size())};
        std::copy(approaches.begin(), approaches.end(), m_cache.data() + m_cacheSize);
        m_cacheSize += kept.count;
    }
    return m_cache.subspan(kept.first, kept.count);
}

inline int ApproachFinder::takeCheapest(QueueEnds& ends) const {
    const Scratch& scratch = m_scratch[0];
    int queue = -1;
    Score least = notReached;
    for (int angle = 0; angle < 3; ++angle) {
        if (ends.heads[angle] == ends.tails[angle])
            continue;
        if (const Score cost = scratch.cost[scratch.queues[angle][ends.heads[angle]]]; cost < least) {
            least = cost;
            queue = angle;
        }
    }
    return queue < 0 ? -1 : scratch.queues[queue][ends.heads[queue]++];
}

std::span<const Approach> ApproachFinder::search(const ScanState& state, TargetBits wanted,
                                                 bool stopAtWanted) {
    auto& cost = m_scratch[0].cost;
    auto& passed = m_scratch[0].passed;
    auto& headingBefore = m_scratch[0].headingBefore;
    auto& view = m_scratch[0].view;
    auto& queues = m_scratch[0].queues;
    cost.fill(notReached);

    // Step 1. Note which of the wanted targets each cell has in view.
    view.fill(0);
    for (const Cell cell : m_game.nearTargets(state, wanted))
        view[cell.index()] = m_game.inView(state, cell) & wanted;

    // Step 2. Queue the first step in each direction.
    QueueEnds ends;
    const Score dearestTurn = std::max(m_prices.turnBy[1], m_prices.turnBy[2]);
    const auto step = [&](Cell from, Direction direction, int angle, Score before, TargetBits seen,
                          int heading) {
        const Cell to = from + direction;
        const int pose = poseNumber(to, direction);
        const Score total = before + m_prices.step + m_prices.turnBy[angle];
        if (total >= cost[pose] || !state.floor.has(to))
            return;
        // On a cell that is only driven through, a pose is of no use if a cheaper one can turn into it.
        const Score cheapest = std::ranges::min(std::span(cost).subspan(to.index() * std::size_t{4}, 4));
        if (cheapest <= total - dearestTurn && view[to.index()] == 0 && state.free.has(to))
            return;
        cost[pose] = total;
        passed[pose] = seen;
        headingBefore[pose] = static_cast<std::uint8_t>(heading);
        assert(ends.tails[angle] < poseCount);
        queues[angle][ends.tails[angle]++] = static_cast<std::uint16_t>(pose);
    };
    for (const Direction direction : allDirections)
        step(state.car, direction, quarterTurns(state.heading.value_or(direction), direction), 0, 0,
             fromStart);

    const bool turnsAreAlike = m_prices.turnBy[1] == m_prices.turnBy[2];
    Bitboard turnedAt;
    std::size_t count = 0;
    while (count < maxApproaches) {
        // Step 3. Take the cheapest pose. If it has a view or makes a push, it is an approach.
        const int pose = takeCheapest(ends);
        if (pose < 0)
            break;
        const Score least = cost[pose];
        if (headingBefore[pose] & settledFlag)
            continue;
        headingBefore[pose] |= settledFlag;
        const Cell cell = Cell::fromIndex(pose / 4);
        const Direction heading = allDirections[pose % 4];
        const TargetBits seen = view[cell.index()];
        const bool pushes = !state.free.has(cell);
        if (pushes || seen != 0)
            m_approaches[count++] = {least, passed[pose], seen, cell, heading};

        // Step 4. Drive on from it in each direction.
        if (pushes || (stopAtWanted && seen != 0))
            continue;
        // If all turns cost the same, the first pose to reach a cell makes them cheapest.
        const int directions = turnsAreAlike && turnedAt.has(cell) ? 1 : 4;
        turnedAt.set(cell);
        for (int right = 0; right < directions; ++right)
            step(cell, allDirections[(pose + right) % 4], right == 3 ? 1 : right, least, passed[pose] | seen,
                 pose % 4);
    }
    m_monitor.spend(tuning::price::approachSearch(ends.heads[0] + ends.heads[1] + ends.heads[2]));
    return m_approaches.first(count);
}

bool ApproachFinder::appendMove(const ScanState& state, ScanMove move, Path& path) {
    search(state, state.unread, true);
    const Scratch& found = m_scratch[0];
    if (found.cost[poseNumber(move.cell, move.direction)] == notReached)
        return false;
    const int first = path.size();
    Cell cell = move.cell;
    for (int heading = indexOf(move.direction); heading != fromStart;) {
        if (path.full())
            return false;
        const Direction direction = allDirections[heading];
        path.push_back(Step{direction, !state.free.has(cell)}.letter());
        heading = found.headingBefore[poseNumber(cell, direction)] & ~settledFlag;
        cell = cell - direction;
    }
    std::reverse(path.begin() + first, path.end());
    for (int pushed = 1; pushed < move.pushes; ++pushed) {
        if (path.full())
            return false;
        path.push_back(Step{move.direction, true}.letter());
    }
    return true;
}

} // namespace sokoscope::planner
