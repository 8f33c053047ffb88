// A bound for maps with many boxes. Pattern tables know all about a few boxes; this table knows a little
// about all of them, and so counts the drives from one to the next.
//
// It holds the fewest turns in an easier game, in which the car only has to do the errands. Every real plan
// is a drive of that game, with as many turns:
//
// - A box that has not moved is in the way, until the car pushes it. Nothing else is.
// - A push that leaves a box on the board ends the straight run, since the box is still in front of the car.
// - To lower a box's stage, a run ends in front of a cell of the lower stage.
// - To fill an exit, the car drives up to it while a box of its label is in stage 1. That run may go on.

#pragma once

#include "planner/common/arena.h"
#include "planner/common/monitor.h"
#include "planner/delivery/bounds/errands.h"

namespace sokoscope::planner {

class ErrandTable {
public:
    /// It is built in about `work`, and in the room that it takes from `pool`. More of each gives higher
    /// figures. Each class must have as many boxes as exits.
    ErrandTable(const Problem& problem, std::uint64_t work, Arena& pool, Monitor& monitor);

    int turnsAtLeast(const Position& position) const;

private:
    class Builder;

    static constexpr std::uint32_t none = ~0U;
    static constexpr int extraBits = 3;

    /// The turns from each cell of the car, with one Progress.
    struct Row {
        Progress progress;
        Bitboard known;
        PerDirection<Bitboard> bestHeadings;   ///< Any other takes one turn more.
        std::array<Bitboard, extraBits> extra; ///< The bits of the turns above `least`.
        int least = 0;
    };

    std::uint32_t& idOf(Progress progress) const;

    const Problem& m_problem;
    std::span<Errands> m_errands;
    std::span<std::uint32_t> m_ids; ///< A hash table of the rows.
    std::span<Row> m_rows;
    int m_turnsElsewhere = 0; ///< What is not known needs at least this many.
};

} // namespace sokoscope::planner
