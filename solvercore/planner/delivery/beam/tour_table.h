// The best order in which to fetch the boxes, by dynamic programming over the sets of boxes that are left.
// Besides being better than a greedy order, it tells at a glance which moves are not worth an estimate.

#pragma once

#include "planner/delivery/beam/cost_row.h"
#include "planner/delivery/search/assignment.h"

#include <span>

namespace sokoscope::planner {

/// It counts only the drives: from each delivery to the next box, and from the last one home.
class TourTable {
public:
    /// It needs a row for each set of the boxes.
    explicit TourTable(std::span<CostRow> rows = {}) : m_rows(rows) {}

    bool hasRoomFor(SlotMask boxes) const { return m_rows.size() >> std::popcount(boxes) > 0; }

    /// `fetch[box]` is the drive to that box, and `home` the drive home, from each exit.
    void fill(SlotMask boxes, const std::array<CostRow, maxBoxes>& fetch, const Assignment& exitOf,
              const CostRow& home) {
        std::array<CostRow, maxBoxes> fetchByPlace;
        Assignment exitByPlace{};
        int count = 0;
        forEachSlot(boxes, [&](int box) {
            m_bits[box] = slotBit(count);
            fetchByPlace[count] = fetch[box];
            exitByPlace[count++] = exitOf[box];
        });
        m_all = slotBit(count) - 1U;
        m_rows[0] = home;
        for (unsigned set = 1; set < m_all; ++set) {
            CostRow best = CostRow::filled(CostRow::infinite);
            forEachSlot(set, [&](int next) {
                best = least(best, fetchByPlace[next] +
                                       CostRow::filled(m_rows[set ^ 1U << next][exitByPlace[next]]));
            });
            m_rows[set] = best;
        }
    }

    /// From a delivery at `exit`, if `box` is gone, and `other` too if that is not -1.
    int after(int exit, int box, int other) const {
        return m_rows[m_all ^ m_bits[box] ^ (other >= 0 ? m_bits[other] : 0U)][exit];
    }

private:
    std::span<CostRow> m_rows;
    std::array<SlotMask, maxBoxes> m_bits{};
    unsigned m_all = 0;
};

} // namespace sokoscope::planner
