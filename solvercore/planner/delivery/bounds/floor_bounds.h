// Taking boxes, bombs and walls off the board leaves every plan legal, with some pushes turned into drives.
// So the exact turns for any few exits, filled by whichever boxes are best for them, bound the whole. Such
// bounds cannot be added, since one straight run may serve several boxes; the greatest is taken.

#pragma once

#include "planner/common/monitor.h"
#include "planner/delivery/bounds/pattern_table.h"
#include "planner/delivery/deadlocks/deadlock_filter.h"

namespace sokoscope::planner {

/// What is known of all positions whose floor can never be wider than one floor: which are dead, and how many
/// turns the others need at least.
/// A pattern is a set of exits. Level k has a table for every pattern of k exits.
class FloorBounds {
public:
    FloorBounds(const Problem& problem, const Bitboard& floor) : m_filter(problem, floor), m_index(floor) {}

    const DeadlockFilter& filter() const { return m_filter; }

    /// The number of boxes in the largest patterns built.
    int level() const { return m_level; }

    /// An estimate of the work that `addLevel` takes, or empty if there is no next level.
    std::optional<std::uint64_t> workForNextLevel(const Problem& problem) const;

    /// Builds the tables for one more box. `base` is where the pool began: tables are kept as offsets from
    /// it.
    void addLevel(const Problem& problem, std::byte* base, Arena& pool, Monitor& monitor, int lanes);

    /// Or PatternTable::lost. It may stop as soon as it is above `limit`.
    int turnsAtLeast(const Problem& problem, std::byte* base, const Position& position, int limit) const;

    std::uint64_t workSpentOn = 0; ///< By the search, since the last level was built.

private:
    struct Pattern {
        std::uint32_t rowOf = 0;
        std::uint32_t rows = 0;
        SlotMask exits = 0;
        SlotMask groups = 0; ///< Equal for sets of slots that have as many from each group.
    };

    struct Level {
        std::uint32_t patterns = 0;
        std::uint32_t count = 0;
    };

    std::uint32_t capacityFor(const Problem& problem, SlotMask exits) const;
    static PatternTable tableOf(const Pattern& pattern, std::byte* base);
    bool takeRoomFor(const Problem& problem, std::byte* base, std::span<Pattern> patterns, Arena& pool) const;
    bool buildPatterns(const Problem& problem, std::byte* base, std::span<Pattern> patterns, Arena& pool,
                       Monitor& monitor) const;

    DeadlockFilter m_filter;
    FloorIndex m_index;
    int m_level = 0;
    bool m_outOfRoom = false;
    std::array<Level, maxPatternSize> m_levels{};
};

} // namespace sokoscope::planner
