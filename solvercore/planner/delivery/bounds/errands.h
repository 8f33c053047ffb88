// What every plan must get done, in a form that forgets where the boxes are. A box that has moved is known
// only by its stage: the fewest straight pushes that it has needed, alone, from any cell where it has rested.
// One push lowers that by one at most, so a plan must take each box through every stage.

#pragma once

#include "planner/delivery/search/problem.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

/// How far the errands are done. It is one word, so that it can be looked up.
class Progress {
public:
    static constexpr int untouched = 0;

    int stageOf(int box) const { return static_cast<int>(m_bits >> shiftOf(box) & stageMask); }

    SlotMask filledExits() const { return static_cast<SlotMask>(m_bits & (slotBit(maxBoxes) - 1U)); }

    Progress withStage(int box, int stage) const {
        return Progress((m_bits & ~(stageMask << shiftOf(box))) | static_cast<std::uint64_t>(stage)
                                                                      << shiftOf(box));
    }

    Progress withFilled(SlotMask exits) const { return Progress(m_bits | exits); }

    Progress withEmpty(int exit) const { return Progress(m_bits & ~std::uint64_t{slotBit(exit)}); }

    std::uint64_t hash() const { return Position::mixHash(0, m_bits); }

    bool operator==(const Progress&) const = default;

    Progress() = default;

private:
    static constexpr int stageBits = 3;
    static constexpr std::uint64_t stageMask = (1 << stageBits) - 1;
    static_assert(tuning::errands::mostStages <= stageMask);

    explicit Progress(std::uint64_t bits) : m_bits(bits) {}

    static constexpr int shiftOf(int box) { return maxBoxes + stageBits * box; }

    std::uint64_t m_bits = 0;
};

/// The boxes and exits that a bound takes into account. Leaving some out only makes the game easier.
class Errands {
public:
    /// It takes as many as make about `mostCombinations` kinds of Progress.
    Errands(const Problem& problem, std::uint64_t mostCombinations);

    /// Every cell that blasts could open.
    const Bitboard& floor() const { return m_floor; }

    /// There are no more kinds of Progress than this.
    std::uint32_t combinations() const { return m_combinations; }

    SlotMask boxes() const { return m_boxes; }

    SlotMask exits() const { return m_exits; }

    /// Where the box, at rest, is in that stage or a lower one.
    const Bitboard& cellsUpTo(int box, int stage) const { return m_cellsUpTo[box][stage - 1]; }

    int firstStage(int box) const { return m_firstStages[box]; }

    /// Every box is one push from an exit, and every exit is filled.
    Progress allDone() const;

    /// The problem's boxes of one class may be in any order.
    Progress progressOf(const Problem& problem, const Position& position) const;

    /// Whether a box of that class can leave stage 1: each exit that is filled needs one there.
    bool hasBoxToSpare(SlotMask group, Progress progress) const;

private:
    void findStages(const Problem& problem, int box);
    int stageAt(int box, Cell cell) const;
    void choose(const Problem& problem, std::uint64_t mostCombinations);

    Bitboard m_floor;
    std::uint32_t m_combinations = 1;
    SlotMask m_boxes = 0;
    SlotMask m_exits = 0;
    std::array<std::uint8_t, maxBoxes> m_firstStages{};
    std::array<std::array<Bitboard, tuning::errands::mostStages>, maxBoxes> m_cellsUpTo;
};

} // namespace sokoscope::planner
