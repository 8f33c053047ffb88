// A route may not depend on the real labels, so it is tested on labels that are made up here.

#pragma once

#include "rules/board.h"

namespace sokoscope::planner {

/// The ways to give the boxes distinct exits, in an order that depends on the number of boxes alone.
/// Each round of `boxes` labellings sends every box to every exit once, so a few rounds are a fair sample.
class Labellings {
public:
    /// As many as `wanted`, or all there are if that is fewer.
    Labellings(const Board& board, int wanted);

    int size() const { return m_size; }

    int total() const { return m_rounds * roundSize(); }

    int roundSize() const { return std::max(m_boxes, 1); }

    /// For each box that is present, in order, its exit's place among those present.
    std::array<int, maxBoxes> exitsOfBoxes(int index) const;

    /// Replaces every label.
    void apply(int index, Board& board) const;

private:
    int m_boxes;
    int m_rounds = 1;
    int m_size;
};

} // namespace sokoscope::planner
