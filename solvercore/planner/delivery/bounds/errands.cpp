// Errands that are long and far apart force the most turns, so those are chosen first.

#include "planner/delivery/bounds/errands.h"

#include "planner/delivery/deadlocks/widest_floor.h"

namespace sokoscope::planner {

Errands::Errands(const Problem& problem, std::uint64_t mostCombinations)
    : m_floor(widestFloor(problem, problem.start())) {
    forEachSlot(problem.start().boxesLeft(), [&](int box) { findStages(problem, box); });
    choose(problem, mostCombinations);
}

// The last stage also takes all the cells that need more pushes.
void Errands::findStages(const Problem& problem, int box) {
    using tuning::errands::mostStages;
    const Bitboard exits = problem.exitCells(problem.groupOf(box));
    Bitboard cells = exits;
    for (int stage = 1;; ++stage) {
        const Bitboard before = cells;
        cells |= oneRunBefore(cells, m_floor);
        m_cellsUpTo[box][std::min(stage, mostStages) - 1] = cells;
        if (m_firstStages[box] == 0 && (cells.has(problem.start().boxes[box]) || stage == mostStages))
            m_firstStages[box] = static_cast<std::uint8_t>(stage);
        if (cells == before && stage >= mostStages)
            return;
    }
}

void Errands::choose(const Problem& problem, std::uint64_t mostCombinations) {
    namespace tune = tuning::errands;
    const Position& start = problem.start();
    Bitboard visited = Bitboard::of(start.car);
    const auto worthOf = [&](Cell cell) {
        int distance = maxWidth + maxHeight;
        bool isInLine = false;
        for (const Cell other : visited) {
            distance = std::min(distance, manhattan(cell, other));
            isInLine |= cell.x() == other.x() || cell.y() == other.y();
        }
        return tune::worthPerCell * distance + (isInLine ? 0 : tune::worthOutOfLine) +
               tune::worthPerTurn *
                   std::min(turnsToReach(m_floor, cell, {}, start.car), tune::mostTurnsCounted);
    };

    struct Errand {
        SlotMask box = 0;
        SlotMask exit = 0;
        int combinations = 1;
        int worth = -1;
    };

    for (;;) {
        // Step 1. Of the errands that still fit, find the one that is worth most.
        Errand best;
        const auto offer = [&](const Errand& errand) {
            if (errand.worth > best.worth &&
                std::uint64_t{m_combinations} * errand.combinations <= mostCombinations)
                best = errand;
        };
        forEachSlot(start.boxesLeft() & ~m_boxes, [&](int box) {
            const int worth = worthOf(start.boxes[box]) + tune::worthPerStage * (firstStage(box) - 1);
            // A box that has only one exit is chosen with it, and fills it as one more stage.
            if (problem.groupOf(box) == slotBit(box))
                offer({slotBit(box), slotBit(box), firstStage(box) + 2,
                       worth + worthOf(problem.exitCell(box))});
            else
                offer({slotBit(box), 0, firstStage(box) + 1, worth});
        });
        forEachSlot(start.exits & ~m_exits, [&](int exit) {
            if (problem.groupOf(exit) != slotBit(exit))
                offer({0, slotBit(exit), 2, worthOf(problem.exitCell(exit))});
        });
        if (best.worth < 0)
            return;

        // Step 2. Take it. What is near it is then worth less.
        m_combinations *= best.combinations;
        m_boxes |= best.box;
        m_exits |= best.exit;
        visited |= problem.exitCells(best.exit);
        forEachSlot(best.box, [&](int box) { visited.set(start.boxes[box]); });
    }
}

Progress Errands::allDone() const {
    Progress progress = Progress().withFilled(m_exits);
    forEachSlot(m_boxes, [&](int box) { progress = progress.withStage(box, 1); });
    return progress;
}

// A box that has been pushed back is counted in its first stage.
int Errands::stageAt(int box, Cell cell) const {
    int stage = 1;
    while (cell != nowhere && stage < firstStage(box) && !cellsUpTo(box, stage).has(cell))
        ++stage;
    return stage;
}

// Boxes of one class have the same stages, so any of them can stand for a chosen one that has moved.
Progress Errands::progressOf(const Problem& problem, const Position& position) const {
    Progress progress = Progress().withFilled(m_exits & ~position.exits);
    unsigned unmatched = position.boxesLeft();
    unsigned moved = 0;
    forEachSlot(m_boxes, [&](int box) {
        const int there = problem.boxSlotAt(position, problem.start().boxes[box]);
        if (there >= 0 && hasSlot(problem.groupOf(box), there))
            unmatched &= ~slotBit(there);
        else
            moved |= slotBit(box);
    });
    forEachSlot(moved, [&](int box) {
        int stage = 1;
        unsigned match = 0;
        forEachSlot(unmatched & problem.groupOf(box), [&](int other) {
            if (const int own = stageAt(box, position.boxes[other]); own > stage) {
                stage = own;
                match = slotBit(other);
            }
        });
        unmatched &= ~match;
        progress = progress.withStage(box, stage);
    });
    return progress;
}

bool Errands::hasBoxToSpare(SlotMask group, Progress progress) const {
    int spare = 0;
    forEachSlot(group, [&](int slot) {
        spare += !hasSlot(m_boxes, slot) || progress.stageOf(slot) == 1 ? 1 : 0;
        spare -= hasSlot(progress.filledExits(), slot) ? 1 : 0;
    });
    return spare > 0;
}

} // namespace sokoscope::planner
