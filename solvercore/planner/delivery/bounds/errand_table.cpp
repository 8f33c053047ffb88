// The game of errands is played backwards from its end, a layer for each turn, with a whole board of car
// cells for each Progress.

#include "planner/delivery/bounds/errand_table.h"

#include <memory>
#include <utility>

namespace sokoscope::planner {

class ErrandTable::Builder {
public:
    /// What the search needs to know of a row besides. Arrays of two are for the even and the odd layers.
    struct Search {
        Bitboard free;
        std::array<Bitboard, 2> found; ///< The cells that got their figure in that layer.
        Bitboard foundBefore;          ///< Those of the layer before the last.
        std::array<std::uint32_t, 2> nextWaiting{notWaiting, notWaiting};
        SlotMask undoable = 0; ///< The boxes that may have been in a higher stage, or untouched.
    };

    Builder(ErrandTable& table, std::span<Search> searches)
        : m_table(table), m_problem(table.m_problem), m_errands(table.m_errands.front()),
          m_searches(searches) {}

    /// Returns the layer at which it stopped.
    int run(std::uint64_t workLimit, Monitor& monitor) {
        // Step 1. Start at the end of the game: all is done, and the last run ends at home.
        const std::uint32_t end = rowOf(m_errands.allDone());
        const std::optional<Cell> home = m_problem.returnRule().home;
        const Bitboard lastCells = home ? Bitboard::of(*home) & m_searches[end].free : m_searches[end].free;
        forEachDirection([&](auto direction) { undoRunsEndingOn<direction>(end, lastCells); });

        // Step 2. Where a run starts in one layer, a run in another direction may end in the next.
        while (m_waiting[m_turns % 2] != none) {
            const int last = m_turns++ % 2;
            for (std::uint32_t id = std::exchange(m_waiting[last], none); id != none;) {
                if (!monitor.within(workLimit))
                    return m_turns - 1;
                undoTurn(id, last);
                id = std::exchange(m_searches[id].nextWaiting[last], notWaiting);
                monitor.spend(std::exchange(m_work, 0));
            }
        }
        return m_turns - 1;
    }

private:
    static constexpr std::uint32_t notWaiting = none - 1;

    /// There is room for every Progress.
    std::uint32_t rowOf(Progress progress) {
        m_work += tuning::price::errandLookup;
        std::uint32_t& id = m_table.idOf(progress);
        if (id != none)
            return id;
        m_work += tuning::price::errandRow;
        assert(m_count < m_searches.size());
        const bool wallsHaveVanished = m_count == 0 && m_problem.returnRule().open;
        Search search{wallsHaveVanished ? m_problem.interior() : m_errands.floor()};
        forEachSlot(m_errands.boxes(), [&](int box) {
            const int stage = progress.stageOf(box);
            if (stage == Progress::untouched)
                search.free.reset(m_problem.start().boxes[box]);
            else if (stage > 1 || m_errands.hasBoxToSpare(m_problem.groupOf(box), progress))
                search.undoable |= slotBit(box);
        });
        m_searches[m_count] = search;
        m_table.m_rows[m_count] = {.progress = progress};
        return id = m_count++;
    }

    void wait(std::uint32_t id) {
        if (std::uint32_t& next = m_searches[id].nextWaiting[m_turns % 2]; next == notWaiting)
            next = std::exchange(m_waiting[m_turns % 2], id);
    }

    void record(std::uint32_t id, Direction heading, const Bitboard& cells) {
        Row& row = m_table.m_rows[id];
        if (row.known.none())
            row.least = m_turns;
        row.known |= cells;
        row.bestHeadings[heading] |= cells;
        // A figure that is too large is stored lower, which is still a true bound.
        const int extra = std::min(m_turns - row.least, (1 << extraBits) - 1);
        forEachSlot(extra, [&](int bit) { row.extra[bit] |= cells; });
        m_searches[id].found[m_turns % 2] |= cells;
        wait(id);
    }

    Bitboard settledIn(std::uint32_t id) const {
        return m_table.m_rows[id].known - m_searches[id].found[m_turns % 2];
    }

    // A cell whose only best heading is the one that the car arrives with needs two turns, and waits a layer.
    void undoTurn(std::uint32_t id, int last) {
        Search& search = m_searches[id];
        const PerDirection<Bitboard> best = m_table.m_rows[id].bestHeadings;
        const Bitboard frontier = std::exchange(search.found[last], {});
        const Bitboard earlier = std::exchange(search.foundBefore, {});
        forEachDirection([&](auto direction) {
            PerDirection<Bitboard> others = best;
            others[direction] = {};
            const Bitboard turning = unionOf(others);
            search.foundBefore |= frontier - turning;
            undoRunsEndingOn<direction>(id, (frontier & turning) | (earlier - turning));
        });
        if (search.foundBefore.any())
            wait(id);
    }

    // Step 3. Undo a run that only drove, and each that pushed a box and left it on the board.
    template <Direction Dir>
    void undoRunsEndingOn(std::uint32_t id, const Bitboard& ends) {
        if (ends.none())
            return;
        driveBack<Dir>(id, ends);
        const Progress progress = m_table.m_rows[id].progress;
        const Bitboard free = m_searches[id].free;
        const Bitboard pushedTo = (ends & free.shifted(Dir)).shifted(Dir);
        forEachSlot(m_searches[id].undoable, [&](int box) {
            const int stage = progress.stageOf(box);
            const bool isFirst = stage == m_errands.firstStage(box);
            const Bitboard rests =
                pushedTo & m_errands.cellsUpTo(box, isFirst ? tuning::errands::mostStages : stage);
            if (rests.none())
                return;
            if (!isFirst)
                arriveOn<Dir>(progress.withStage(box, stage + 1),
                              rests.shifted(opposite(Dir)).shifted(opposite(Dir)));
            if (stage + 1 >= m_errands.firstStage(box))
                undoFirstPush<Dir>(progress, box, free, rests);
        });
    }

    /// If that push can have taken the box to one of `rests`.
    template <Direction Dir>
    void undoFirstPush(Progress progress, int box, const Bitboard& free, const Bitboard& rests) {
        const Cell from = m_problem.start().boxes[box];
        if (free.has(from - Dir) &&
            ((slide<Dir>(Bitboard::of(from), free) - Bitboard::of(from)) & rests).any())
            arriveOn<Dir>(progress.withStage(box, Progress::untouched), Bitboard::of(from - Dir));
    }

    template <Direction Dir>
    void arriveOn(Progress progress, const Bitboard& cells) {
        const std::uint32_t id = rowOf(progress);
        const Bitboard fresh =
            (cells & m_searches[id].free) - m_table.m_rows[id].bestHeadings[Dir] - settledIn(id);
        if (fresh.any())
            driveBack<Dir>(id, fresh);
    }

    template <Direction Dir>
    void driveBack(std::uint32_t id, const Bitboard& from) {
        // Step 4. Drive straight backwards. Cells that no earlier layer reached get this layer's turns.
        const Bitboard free = m_searches[id].free;
        const Bitboard settled = settledIn(id);
        const Bitboard cells = slide<opposite(Dir)>(from, free - settled);
        if (const Bitboard fresh = cells - settled; fresh.any())
            record(id, Dir, fresh);
        m_work += tuning::price::errandRun;

        // Step 5. Where the car has an exit in front of it, undo a delivery. That takes no turn.
        const Progress progress = m_table.m_rows[id].progress;
        const Bitboard ahead = (cells & free.shifted(Dir)).shifted(Dir) & m_allExits;
        for (const Cell cell : ahead) {
            const int exit = m_problem.exitSlotAt(cell);
            const bool isChosen = hasSlot(m_errands.exits(), exit);
            if (isChosen && !hasSlot(progress.filledExits(), exit))
                continue;
            const Progress before = progress.withEmpty(exit);
            if (isChosen)
                arriveOn<Dir>(before, Bitboard::of(cell - Dir - Dir));
            forEachSlot(m_errands.boxes() & m_problem.groupOf(exit), [&](int box) {
                if (m_errands.firstStage(box) == 1 && progress.stageOf(box) == 1 &&
                    m_errands.hasBoxToSpare(m_problem.groupOf(box), before))
                    undoFirstPush<Dir>(before, box, free, Bitboard::of(cell));
            });
        }
    }

    ErrandTable& m_table;
    const Problem& m_problem;
    const Errands& m_errands;
    Bitboard m_allExits = m_problem.exitCells(m_problem.start().exits);
    std::span<Search> m_searches;
    std::uint32_t m_count = 0;
    std::array<std::uint32_t, 2> m_waiting{none, none}; ///< Lists of the rows that a layer has added to.
    int m_turns = 0;
    int m_work = 0;
};

ErrandTable::ErrandTable(const Problem& problem, std::uint64_t work, Arena& pool, Monitor& monitor)
    : m_problem(problem), m_errands(pool.take<Errands>(1)) {
    constexpr std::size_t mostBytesPerRow = sizeof(Row) + sizeof(Builder::Search) + 4 * sizeof(std::uint32_t);
    const std::uint64_t mostRows = std::min<std::uint64_t>(
        work / tuning::errands::workPerRow, tuning::errands::memory.of(pool.bytesLeft()) / mostBytesPerRow);
    if (m_errands.empty() || mostRows == 0 || problem.start().allDelivered())
        return;
    const std::size_t rows = std::construct_at(m_errands.data(), problem, mostRows)->combinations();
    m_ids = pool.take<std::uint32_t>(std::bit_ceil(2 * rows));
    m_rows = pool.take<Row>(rows);
    std::ranges::fill(m_ids, none);
    Arena scratch = pool;
    m_turnsElsewhere = Builder(*this, scratch.take<Builder::Search>(rows))
                           .run(monitor.work() + tuning::errands::overrun * work, monitor);
}

std::uint32_t& ErrandTable::idOf(Progress progress) const {
    std::size_t place = progress.hash() & (m_ids.size() - 1);
    while (m_ids[place] != none && m_rows[m_ids[place]].progress != progress)
        place = (place + 1) & (m_ids.size() - 1);
    return m_ids[place];
}

int ErrandTable::turnsAtLeast(const Position& position) const {
    if (m_rows.empty())
        return 0;
    const std::uint32_t id = idOf(m_errands.front().progressOf(m_problem, position));
    if (id == none || !m_rows[id].known.has(position.car))
        return m_turnsElsewhere;
    const Row& row = m_rows[id];
    int turns = row.least;
    for (int bit = 0; bit < extraBits; ++bit)
        turns += row.extra[bit].has(position.car) ? 1 << bit : 0;
    const bool mustTurn = position.heading() && !row.bestHeadings[*position.heading()].has(position.car);
    return std::min(turns + (mustTurn ? 1 : 0), std::max(turns, m_turnsElsewhere));
}

} // namespace sokoscope::planner
