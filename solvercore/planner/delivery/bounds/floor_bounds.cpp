#include "planner/delivery/bounds/floor_bounds.h"

#include "planner/delivery/search/lanes.h"

namespace sokoscope::planner {

namespace {

/// Beyond this, looking the patterns up costs more than they save.
constexpr int maxPatterns = 21;

/// Calls `visit` with each subset of `slots` that has `size` members, until it returns false.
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
    return few ? std::optional(placements * PatternBuilder::workPerPlacement) : std::nullopt;
}

bool FloorBounds::buildPatterns(const Problem& problem, std::byte* base, std::span<Pattern> patterns,
                                Arena& pool, Monitor& monitor) const {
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
    Arena scratch = pool;
    std::array<PatternBuilder, maxLanes> builders;
    const int count = static_cast<int>(patterns.size());
    for (int lane = 0; lane < count; ++lane) {
        const Pattern& pattern = patterns[lane];
        const PatternTable table{itemsAt<std::uint32_t>(base, pattern.rowOf),
                                 itemsAt<std::uint8_t>(base, pattern.rows)};
        builders[lane] = {problem, m_index, pattern.exits, table, capacityFor(problem, pattern.exits),
                          scratch};
        if (!builders[lane].fits())
            return false;
    }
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
    Arena trial = pool;
    const std::span<Pattern> room = trial.take<Pattern>(maxPatterns);
    m_outOfRoom = true;
    if (room.empty())
        return;
    std::uint32_t count = 0;
    forEachSubset(problem.start().exits, m_level + 1, 0, [&](SlotMask exits) {
        room[count++] = {.exits = exits, .groups = packedByGroup(problem, exits)};
        return true;
    });
    const std::uint32_t atOnce = m_level > 0 ? std::min(lanes, 4) : 1;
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
    const unsigned headings = position.heading() ? 1U << indexOf(*position.heading()) : 15U;

    // Any few boxes must fill some exits, and any few exits must be filled by some boxes.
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
            if (pattern.groups != groups || (pattern.exits & ~position.exits) != 0)
                continue;
            const PatternTable table{itemsAt<std::uint32_t>(base, pattern.rowOf),
                                     itemsAt<std::uint8_t>(base, pattern.rows)};
            const int turns = table.turns(m_index, placement, car, headings);
            least = std::min(least, turns);
            byExits[number] = std::min(byExits[number], turns);
        }
        bound = std::max(bound, least);
        return bound <= limit;
    });
    for (std::size_t number = 0; number < patterns.size() && within; ++number)
        if ((patterns[number].exits & ~position.exits) == 0)
            bound = std::max(bound, byExits[number]);
    return bound;
}

} // namespace sokoscope::planner
