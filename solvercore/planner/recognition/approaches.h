// The route search's moves. It never chooses single steps: it drives straight to the next view or the next
// push.

#pragma once

#include "planner/common/arena.h"
#include "planner/common/monitor.h"
#include "planner/recognition/scan_game.h"
#include "planner/recognition/scan_prices.h"

namespace sokoscope::planner {

/// The cheapest drive to a cell with a view of some target, or up to and including the first step of a push.
struct Approach {
    Score cost;
    TargetBits passed; ///< In view on the way, before the last step.
    TargetBits seen;   ///< In view at the end. None if the last step pushes.
    Cell cell;
    Direction direction;
};

/// Dijkstra's search over cell and heading.
class ApproachFinder {
public:
    /// It is not `ready` if the arena is too small.
    ApproachFinder(const ScanGame& game, const ScanPrices& prices, Arena& arena, Monitor& monitor);

    bool ready() const { return !m_approaches.empty(); }

    /// Lets the approaches on the start layout be kept, in this much of the arena.
    void cacheStartLayout(Arena& arena, std::size_t bytes);

    /// Cheapest first; valid until the next call. Some may pass or end at targets read already.
    std::span<const Approach> approachesFrom(const ScanState& state, bool onStartLayout);

    /// Appends the letters of a move that `approachesFrom` offered. False if the path is full.
    bool appendMove(const ScanState& state, ScanMove move, Path& path);

private:
    /// A pose is a cell and a heading.
    static constexpr int poseCount = cellCount * 4;

    struct Scratch {
        std::array<Score, poseCount> cost;
        std::array<TargetBits, poseCount> passed;
        std::array<std::uint8_t, poseCount> headingBefore;
        std::array<TargetBits, cellCount> view;
        std::array<std::array<std::uint16_t, poseCount>, 3> queues;
    };

    struct CachedRange {
        std::uint32_t first;
        std::uint32_t count;
    };

    /// A queue for each price of a step: no turn, a right angle and a reversal. Each is sorted as it fills,
    /// so together they stand in for a heap.
    struct QueueEnds {
        std::array<int, 3> heads{};
        std::array<int, 3> tails{};
    };

    std::span<const Approach> search(const ScanState& state, TargetBits wanted, bool stopAtWanted);

    /// The cheapest pose that waits, or -1.
    int takeCheapest(QueueEnds& ends) const;

    const ScanGame& m_game;
    const ScanPrices& m_prices;
    Monitor& m_monitor;
    std::span<Scratch> m_scratch;
    std::span<Approach> m_approaches;
    std::span<CachedRange> m_cacheByPose;
    std::span<Approach> m_cache;
    std::uint32_t m_cacheSize = 0;
};

} // namespace sokoscope::planner
