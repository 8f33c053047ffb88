// Building and reading one floor's pattern tables. Offsets stand in for pointers, so that the same tables fit
// on 32-bit and 64-bit machines.

#include "planner/delivery/bounds/floor_bounds.h"

#include "planner/delivery/search/lanes.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

namespace {

using tuning::bounds::maxPatterns;

/// Calls `visit` with each subset of `members` that has `size` members, until it returns false.
bool forEachSubset(unsigned members, int size, unsigned chosen, auto&& visit) {
    for (; members != 0; members &= members - 1) {
        const unsigned subset = chosen | (members & (0 - members));
        if (!(size == 1 ? visit(static_cast<SlotMask>(subset))
                        : forEachSubset(members & (members - 1), size - 1, subset, visit)))
            return false;
    }
    return true;
}

/// Each slot moved down to the first free one of its group.
SlotMask packedByGroup(const Problem& problem, SlotMask members) {
    unsigned packed = 0;
    forEachSlot(members, [&](int slot) {
        const unsigned vacant = problem.groupOf(slot) & ~packed;
        packed |= vacant & (0 - vacant);
    });
    return static_cast<SlotMask>(packed);
}

template <class T>
T* itemsAt(std::byte* base, std::uint32_t offset) {
    return reinterpret_cast<T*>(base + offset);
}

std::uint32_t offsetFrom(const std::byte* base, const void* items) {
    return static_cast<std::uint32_t>(static_cast<const std::byte*>(items) - base);
}

} // namespace

std::uint32_t FloorBounds::capacityFor(const Problem& problem, SlotMask exits) const {
    // For k boxes of a group on n cells, with any of them delivered, there are C(n + k, k) placements.
    std::uint32_t placements = 1;
    forEachSlot(exits, [&](int exit) {
        const SlotMask group = problem.groupOf(exit) & exits;
        const int rank = std::popcount(group & (slotBit(exit) - 1U)) + 1;
        placements = placements * (m_filter.cellsLeadingTo(group) + rank) / rank;
    });
    return placements + 1;
}

std::optional<std::uint64_t> FloorBounds::workForNextLevel(const Problem& problem) const {
    if (m_outOfRoom || m_level == std::min(maxPatternSize, problem.slotCount()))
        return std::nullopt;
    std::uint64_t placements = 0;
    int count = 0;
    const bool few = forEachSubset(problem.start().exits, m_level + 1, 0, [&](SlotMask exits) {
        placements += capacityFor(problem, exits);
        return ++count <= maxPatterns;
    });
    return few ? std::optional(placements * tuning::price::patternPlacement) : std::nullopt;
}

PatternTable FloorBounds::tableOf(const Pattern& pattern, std::byte* base) {
    return {itemsAt<std::uint32_t>(base, pattern.rowOf), itemsAt<std::uint8_t>(base, pattern.rows)};
}

bool FloorBounds::takeRoomFor(const Problem& problem, std::byte* base, std::span<Pattern> patterns,
                              Arena& pool) const {
    std::size_t placements = 1;
    for (int box = 0; box <= m_level; ++box)
        placements *= m_index.radix;
    for (Pattern& pattern : patterns) {
        const auto rowOf = pool.take<std::uint32_t>(placements);
        const auto rows =
            pool.take<std::uint8_t>(std::size_t{capacityFor(problem, pattern.exits)} * m_index.radix);
        if (rowOf.empty() || rows.empty())
            return false;
        pattern.rowOf = offsetFrom(base, rowOf.data());
        pattern.rows = offsetFrom(base, rows.data());
    }
    return true;
}

bool FloorBounds::buildPatterns(const Problem& problem, std::byte* base, std::span<Pattern> patterns,
                                Arena& pool, Monitor& monitor) const {
    // Step 1. Take room for the tables, which stays, and for one builder each, which is free again
    // afterwards.
    if (!takeRoomFor(problem, base, patterns, pool))
        return false;
    Arena scratch = pool;
    std::array<PatternBuilder, maxLanes> builders;
    const int count = static_cast<int>(patterns.size());
    for (int lane = 0; lane < count; ++lane) {
        const Pattern& pattern = patterns[lane];
        builders[lane] = {
            problem, m_index, pattern.exits, tableOf(pattern, base), capacityFor(problem, pattern.exits),
            scratch};
        if (!builders[lane].fits())
            return false;
    }

    // Step 2. Run the builders a little at a time, so that the host can stop them.
    while (!std::all_of(builders.begin(), builders.begin() + count,
                        [](const PatternBuilder& builder) { return builder.done(); })) {
        std::array<int, maxLanes> work{};
        runLanes(monitor, count, [&](int lane) {
            PatternBuilder builder = builders[lane]; // A copy, so that lanes share no cache line.
            work[lane] = builder.advance();
            builders[lane] = builder;
        });
        for (const int done : work)
            monitor.spend(done);
        if (monitor.stopped())
            return false;
    }
    return true;
}

void FloorBounds::addLevel(const Problem& problem, std::byte* base, Arena& pool, Monitor& monitor,
                           int lanes) {
    assert(m_level < maxPatternSize);
    // A level is built whole or not at all, so the pool is changed only at the end.
    Arena trial = pool;
    const std::span<Pattern> room = trial.take<Pattern>(maxPatterns);
    m_outOfRoom = true;
    if (room.empty())
        return;
    std::uint32_t count = 0;
    forEachSubset(problem.start().exits, m_level + 1, 0, [&](SlotMask exits) {
        assert(count < room.size());
        room[count++] = {.exits = exits, .groups = packedByGroup(problem, exits)};
        return true;
    });
    const std::uint32_t atOnce = m_level > 0 ? std::min(lanes, tuning::bounds::mostTablesAtOnce) : 1;
    for (std::uint32_t first = 0; first < count; first += atOnce)
        if (!buildPatterns(problem, base, room.subspan(first, std::min(atOnce, count - first)), trial,
                           monitor))
            return;
    m_levels[m_level++] = {offsetFrom(base, room.data()), count};
    m_outOfRoom = false;
    pool = trial;
}

int FloorBounds::turnsAtLeast(const Problem& problem, std::byte* base, const Position& position,
                              int limit) const {
    const int size = std::min(m_level, std::popcount(position.exits));
    if (size == 0)
        return 0;
    const std::span<const Pattern> patterns(itemsAt<Pattern>(base, m_levels[size - 1].patterns),
                                            m_levels[size - 1].count);
    const int car = m_index.of(position.car);
    const auto isStillOpen = [&](const Pattern& pattern) { return (pattern.exits & ~position.exits) == 0; };
    const unsigned headings = position.heading() ? 1U << indexOf(*position.heading()) : everyDirection;

    // Step 1. Any few boxes must fill some exits: each set of boxes costs at least its cheapest pattern.
    std::array<int, maxPatterns> byExits;
    byExits.fill(PatternTable::lost);
    int bound = 0;
    const bool within = forEachSubset(position.boxesLeft(), size, 0, [&](SlotMask boxes) {
        Placement placement{};
        int placed = 0;
        forEachSlot(boxes, [&](int box) { placement[placed++] = m_index.of(position.boxes[box]); });
        const SlotMask groups = packedByGroup(problem, boxes);
        int least = PatternTable::lost;
        for (std::size_t number = 0; number < patterns.size(); ++number) {
            const Pattern& pattern = patterns[number];
            if (pattern.groups != groups || !isStillOpen(pattern))
                continue;
            const int turns = tableOf(pattern, base).turns(m_index, placement, car, headings);
            least = std::min(least, turns);
            byExits[number] = std::min(byExits[number], turns);
        }
        bound = std::max(bound, least);
        return bound <= limit;
    });

    // Step 2. Any few exits must be filled by some boxes: each pattern costs at least its cheapest set of
    // boxes.
    for (std::size_t number = 0; number < patterns.size() && within; ++number)
        if (isStillOpen(patterns[number]))
            bound = std::max(bound, byExits[number]);
    return bound;
}

} // namespace sokoscope::planner
