// The game is played backwards from its end: the car drives in reverse and pulls the boxes. Layer k holds all
// that is k turns from the end, so one search gives the exact figure for every position.

#include "planner/delivery/bounds/pattern_table.h"

#include "planner/delivery/tuning.h"

#include <utility>

namespace sokoscope::planner {

PatternBuilder::PatternBuilder(const Problem& problem, const FloorIndex& index, SlotMask exits,
                               PatternTable table, std::uint32_t capacity, Arena& scratch)
    : m_problem(&problem), m_index(&index), m_table(table), m_progress(scratch.take<Progress>(capacity)) {
    if (!m_progress.empty())
        m_lists = scratch.take<std::uint32_t>(std::size_t{capacity} * 2);
    forEachSlot(exits, [&](int exit) {
        m_groups[m_size] = problem.groupOf(exit);
        m_exits[m_size++] = problem.exitCell(exit);
    });
}

std::uint32_t PatternBuilder::idOf(Cells cells) {
    const auto order = [&](int a, int b) {
        if (m_groups[a] == m_groups[b] && cells[b] != nowhere && cells[b] < cells[a])
            std::swap(cells[a], cells[b]);
    };
    order(0, 1);
    order(0, 2);
    order(1, 2);
    std::uint32_t& id =
        m_table.rowOf[m_index->of({m_index->of(cells[0]), m_index->of(cells[1]), m_index->of(cells[2])})];
    if (id == 0) {
        assert(m_count < m_progress.size());
        id = m_count++;
        m_progress[id] = {.cells = cells};
        std::uint8_t* row = m_table.rows + std::size_t{id} * m_index->radix;
        std::fill_n(row, m_index->radix, 0);
        row[0] = static_cast<std::uint8_t>(std::clamp(m_turns, 0, 255));
    }
    return id;
}

Bitboard PatternBuilder::freeCells(const Cells& cells) const {
    if (m_problem->returnRule().open && cells == Cells{})
        return m_problem->interior();
    return m_index->floor - Bitboard::of(cells[0]) - Bitboard::of(cells[1]) - Bitboard::of(cells[2]);
}

// No game passes through a position with a box on an open exit of its own.
inline bool PatternBuilder::wouldBeDelivered(const Cells& cells) const {
    for (int box = 0; box < m_size; ++box)
        for (int exit = 0; exit < m_size; ++exit)
            if (cells[box] == m_exits[exit] && m_groups[box] == m_groups[exit] && cells[exit] != nowhere)
                return true;
    return false;
}

inline void PatternBuilder::record(std::uint32_t id, const Bitboard& cars, Direction heading) {
    Progress& progress = m_progress[id];
    if (progress.fresh.none())
        m_lists[(m_turns + 1) % 2 * m_progress.size() + m_freshCount++] = id;
    progress.fresh |= cars;
    std::uint8_t* row = m_table.rows + std::size_t{id} * m_index->radix;
    const int above = m_turns - row[0];
    assert(above >= 0);
    // A figure too large for half a byte is stored lower, which is still a true bound.
    const auto entry = static_cast<std::uint8_t>(above < 15 ? above << 4 | 1 << indexOf(heading) : 0xFF);
    for (const Cell cell : cars & m_index->floor)
        row[m_index->of(cell)] |= entry;
}

// Undoes the push along Dir that took a box from `to`.
template <Direction Dir>
void PatternBuilder::pull(Cells cells, int box, Cell to, const Bitboard& free) {
    const Cell car = to - Dir;
    if (!m_index->floor.has(to) || !m_index->floor.has(car) || !free.has(car))
        return;
    cells[box] = to;
    if (wouldBeDelivered(cells))
        return;
    const std::uint32_t id = idOf(cells);
    m_work += tuning::price::patternPull(m_size);
    if (!m_progress[id].settled.has(car))
        driveBack<Dir>(id, freeCells(cells), Bitboard::of(car));
}

template <Direction Dir>
void PatternBuilder::driveBack(std::uint32_t id, const Bitboard& free, const Bitboard& from) {
    // Step 3. Drive straight backwards. Cells that no earlier layer reached get this layer's turns.
    const Progress& progress = m_progress[id];
    const Bitboard reached = slide<opposite(Dir)>(from, free - progress.settled);
    if (const Bitboard found = reached - progress.settled; found.any())
        record(id, found, Dir);
    m_work += tuning::price::patternDrive;

    // Step 4. Where the car has a box or a filled exit in front of it, pull a box. That takes no turn.
    const Cells cells = progress.cells;
    for (int box = 0; box < m_size; ++box) {
        const bool delivered = cells[box] == nowhere;
        const Cell at = delivered ? m_exits[box] : cells[box];
        if (reached.has(at - Dir) && (!delivered || free.has(at)))
            pull<Dir>(cells, box, at - Dir, free);
    }
}

void PatternBuilder::begin() {
    std::size_t placements = 1;
    for (int box = 0; box < m_size; ++box)
        placements *= m_index->radix;
    std::fill_n(m_table.rowOf, placements, 0);
    const std::optional<Cell> home = m_problem->returnRule().home;
    const std::uint32_t id = idOf({});
    m_progress[id].fresh = home ? Bitboard::of(*home) & freeCells({}) : m_index->floor;
    m_lists[m_freshCount++] = id;
}

void PatternBuilder::beginLayer() {
    ++m_turns;
    m_frontierSize = std::exchange(m_freshCount, 0);
    m_next = 0;
    for (const std::uint32_t id : m_lists.subspan(m_turns % 2 * m_progress.size(), m_frontierSize)) {
        Progress& progress = m_progress[id];
        progress.frontier = std::exchange(progress.fresh, {});
        progress.settled |= progress.frontier;
    }
}

int PatternBuilder::advance() {
    // Step 1. Start at the end of the game: every exit filled, and the car at home.
    if (m_count == 1)
        begin();
    for (m_work = 0; m_work < static_cast<int>(tuning::millisecond) && !done();) {
        // Step 2. Take a placement of the last layer, and let the car turn each way. Steps 3 and 4 are in
        // driveBack.
        if (m_next == m_frontierSize)
            beginLayer();
        const std::uint32_t id = m_lists[m_turns % 2 * m_progress.size() + m_next++];
        const Bitboard frontier = m_progress[id].frontier;
        const Bitboard free = freeCells(m_progress[id].cells);
        forEachDirection([&](auto direction) { driveBack<direction>(id, free, frontier); });
    }
    return m_work;
}

} // namespace sokoscope::planner
