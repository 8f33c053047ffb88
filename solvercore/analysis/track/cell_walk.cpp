#include "analysis/track/cell_walk.h"

#include <algorithm>

namespace sokoscope {

void CellWalk::moveTo(Point point) {
    // The car leaves its cell only once it is well past the edge, so that one that stands on the edge does
    // not flicker between two.
    constexpr double leavesAt = 0.65;
    point = {std::clamp(point.x, 0.0, m_board.width - 1.0), std::clamp(point.y, 0.0, m_board.height - 1.0)};
    while (steps() < mostSteps) {
        const Point off = point - Point::of(m_cell);
        if (std::max(std::abs(off.x), std::abs(off.y)) <= leavesAt)
            return;
        const Direction way = std::abs(off.x) >= std::abs(off.y)
                                  ? (off.x > 0 ? Direction::Right : Direction::Left)
                                  : (off.y > 0 ? Direction::Down : Direction::Up);
        const bool isInGame = m_legalSteps == steps();
        m_letters += isInGame ? letterFor(m_board, way) : Step{way}.letter();
        if (isInGame && !applyStep(m_board, m_letters.back(), m_returnRule).fault)
            ++m_legalSteps;
        m_cell = m_cell + way;
    }
}

} // namespace sokoscope
