// A pattern table is a small puzzle solved completely in advance: up to three boxes, their exits and the car.

#pragma once

#include "planner/common/arena.h"
#include "planner/delivery/search/problem.h"

namespace sokoscope::planner {

inline constexpr int maxPatternSize = 3;

/// The cells of a pattern's boxes, as numbered by FloorIndex, in the order of its exits; 0 for one delivered.
using Placement = std::array<std::uint8_t, maxPatternSize>;

/// Numbers the cells of a floor from 1, so that tables have no room for walls.
struct FloorIndex {
    explicit FloorIndex(const Bitboard& cells) : floor(cells) {
        for (const Cell cell : floor)
            numbers[cell.index()] = static_cast<std::uint8_t>(radix++);
    }

    std::uint8_t of(Cell cell) const { return numbers[cell.index()]; }

    std::uint32_t of(const Placement& placement) const {
        return placement[0] + radix * (placement[1] + radix * placement[2]);
    }

    Bitboard floor;
    std::array<std::uint8_t, cellCount> numbers{};
    std::uint32_t radix = 1;
};

/// The exact turns to fill a few exits and drive home, with nothing else on the board, from every placement
/// of as many boxes and of the car. Boxes of one group are in ascending order.
///
/// A placement's row has its least turns in byte 0. The byte of a car cell has the turns above that in its
/// high half, and in its low half the headings that need no turn more. It is 0 where the exits cannot be
/// filled.
struct PatternTable {
    static constexpr int lost = unreachable;

    std::uint32_t* rowOf; ///< By placement; 0 for one that is lost wherever the car is.
    std::uint8_t* rows;

    /// `headings` has a bit for the car's heading, or all four if it has none.
    int turns(const FloorIndex& index, const Placement& placement, int car, unsigned headings) const {
        const std::uint32_t id = rowOf[index.of(placement)];
        if (id == 0)
            return lost;
        const std::uint8_t* row = rows + std::size_t{id} * index.radix;
        const unsigned entry = row[car];
        return entry == 0 ? lost : row[0] + static_cast<int>(entry >> 4) + ((entry & headings) == 0 ? 1 : 0);
    }
};

/// Fills a PatternTable by a search backwards from home, a whole board of car cells at a time.
class PatternBuilder {
public:
    PatternBuilder() = default;

    /// `capacity` is at least the number of placements that are not lost. Scratch comes from the arena.
    PatternBuilder(const Problem& problem, const FloorIndex& index, SlotMask exits, PatternTable table,
                   std::uint32_t capacity, Arena& scratch);

    bool fits() const { return !m_lists.empty(); }

    bool done() const { return m_next == m_frontierSize && m_freshCount == 0 && m_count > 1; }

    /// Goes on for about a millisecond, and returns the work done.
    int advance();

private:
    using Cells = std::array<Cell, maxPatternSize>;

    struct Progress {
        Bitboard settled;  ///< Car cells with fewer turns to go than this layer.
        Bitboard frontier; ///< Those of the last layer.
        Bitboard fresh;    ///< Those found in this one.
        Cells cells;
    };

    void begin();
    void beginLayer();
    void record(std::uint32_t id, const Bitboard& cars, Direction heading);
    bool wouldBeDelivered(const Cells& cells) const;
    std::uint32_t idOf(Cells cells);
    Bitboard freeCells(const Cells& cells) const;

    template <Direction Dir>
    void driveBack(std::uint32_t id, const Bitboard& free, const Bitboard& from);
    template <Direction Dir>
    void pull(Cells cells, int box, Cell to, const Bitboard& free);

    const Problem* m_problem = nullptr;
    const FloorIndex* m_index = nullptr;
    PatternTable m_table{};
    int m_size = 0;
    Cells m_exits{};
    std::array<SlotMask, maxPatternSize> m_groups{};
    std::span<Progress> m_progress;
    std::span<std::uint32_t> m_lists; ///< Two halves: the frontier and the fresh placements, by turns.
    std::uint32_t m_count = 1;
    std::uint32_t m_frontierSize = 0;
    std::uint32_t m_freshCount = 0;
    std::uint32_t m_next = 0;
    int m_turns = -1;
    int m_work = 0;
};

} // namespace sokoscope::planner
