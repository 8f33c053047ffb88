#include "planner/recognition/approaches.h"

#include <limits>

namespace sokoscope::planner {

namespace {

constexpr Score noLegCost = std::numeric_limits<Score>::max();
constexpr std::uint8_t fromLegStart = 4;
constexpr std::uint8_t settledFlag = 8;

/// Only a long camera range on a crowded board has more legs, and then the dearest go.
constexpr std::size_t maxLegs = 320;

constexpr int poseNumber(Cell cell, Direction direction) {
    return cell.index() * 4 + indexOf(direction);
}

} // namespace

LegFinder::LegFinder(const ScanGame& game, const ScanPrices& prices, Arena& arena, Monitor& monitor)
    : m_game(game), m_prices(prices), m_monitor(monitor), m_scratch(arena.take<Scratch>(1)) {
    if (!m_scratch.empty())
        m_legs = arena.take<Leg>(maxLegs);
}

void LegFinder::keepStartLegs(Arena& arena, std::size_t bytes) {
    if (bytes < 4 * poseCount * sizeof(KeptLegs))
        return;
    m_keptByPose = arena.take<KeptLegs>(poseCount);
    std::fill(m_keptByPose.begin(), m_keptByPose.end(), KeptLegs{});
    m_kept =
        arena.take<Leg>(std::min((bytes - m_keptByPose.size_bytes()) / sizeof(Leg), poseCount * maxLegs));
}

std::span<const Leg> LegFinder::legsFrom(const ScanState& state, bool onStartLayout) {
    if (!onStartLayout || !state.heading || m_kept.empty())
        return search(state, state.unread, true);
    KeptLegs& kept = m_keptByPose[poseNumber(state.car, *state.heading)];
    if (kept.count == 0) {
        if (m_kept.size() - m_keptCount < maxLegs)
            return search(state, state.unread, true);
        const std::span<const Leg> legs = search(state, m_game.start().unread, false);
        kept = {m_keptCount, static_cast<std::uint32_t>(legs.size())};
        std::copy(legs.begin(), legs.end(), m_kept.data() + m_keptCount);
        m_keptCount += kept.count;
    }
    return m_kept.subspan(kept.first, kept.count);
}

// A step has one of three prices, so three plain queues, each sorted as it fills, stand in for a heap.
std::span<const Leg> LegFinder::search(const ScanState& state, TargetBits wanted, bool stopAtWanted) {
    auto& cost = m_scratch[0].cost;
    auto& passed = m_scratch[0].passed;
    auto& headingBefore = m_scratch[0].headingBefore;
    auto& view = m_scratch[0].view;
    auto& queues = m_scratch[0].queues;
    cost.fill(noLegCost);
    view.fill(0);
    for (const Cell cell : m_game.nearTargets(state, wanted))
        view[cell.index()] = m_game.inView(state, cell) & wanted;

    std::array<int, 3> heads{};
    std::array<int, 3> tails{};
    const auto step = [&](Cell from, Direction direction, int angle, Score before, TargetBits seen,
                          int heading) {
        const int pose = poseNumber(from + direction, direction);
        const Score total = before + m_prices.step + m_prices.turnBy[angle];
        if (total >= cost[pose] || !state.floor.has(from + direction))
            return;
        cost[pose] = total;
        passed[pose] = seen;
        headingBefore[pose] = static_cast<std::uint8_t>(heading);
        queues[angle][tails[angle]++] = static_cast<std::uint16_t>(pose);
    };
    for (const Direction direction : allDirections)
        step(state.car, direction, quarterTurns(state.heading.value_or(direction), direction), 0, 0,
             fromLegStart);

    std::size_t legCount = 0;
    while (legCount < maxLegs) {
        int queue = -1;
        Score least = noLegCost;
        for (int angle = 0; angle < 3; ++angle)
            if (heads[angle] < tails[angle] && cost[queues[angle][heads[angle]]] < least)
                least = cost[queues[queue = angle][heads[angle]]];
        if (queue < 0)
            break;
        const int pose = queues[queue][heads[queue]++];
        if (headingBefore[pose] & settledFlag)
            continue;
        headingBefore[pose] |= settledFlag;
        const Cell cell = Cell::fromIndex(pose / 4);
        const Direction heading = allDirections[pose % 4];
        const TargetBits seen = view[cell.index()];
        const bool pushes = !state.free.has(cell);
        if (pushes || seen != 0)
            m_legs[legCount++] = {least, passed[pose], seen, cell, heading};
        if (pushes || (stopAtWanted && seen != 0))
            continue;
        for (int right = 0; right < 4; ++right)
            step(cell, allDirections[(pose + right) % 4], right == 3 ? 1 : right, least, passed[pose] | seen,
                 pose % 4);
    }
    m_monitor.spend(60 + 2 * (heads[0] + heads[1] + heads[2]));
    return m_legs.first(legCount);
}

bool LegFinder::spell(const ScanState& state, ScanMove move, Path& path) {
    search(state, state.unread, true);
    const Scratch& found = m_scratch[0];
    if (found.cost[poseNumber(move.cell, move.direction)] == noLegCost)
        return false;
    const int first = path.size();
    Cell cell = move.cell;
    for (int heading = indexOf(move.direction); heading != fromLegStart;) {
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
