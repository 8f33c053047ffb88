// Shortest paths over cell and heading. Scores are lowered, one straight run at a time, until none changes.

#include "planner/delivery/search/turn_router.h"

#include <utility>

namespace sokoscope::planner {

TurnRouter::TurnRouter(const Ranking& ranking)
    : m_step(shortened(ranking.score({.steps = 1}))), m_turns{0, shortened(ranking.score({.turns = 1})),
                                                              shortened(ranking.score(
                                                                  {.turns = 1, .reversals = 1}))} {}

void TurnRouter::search(const Bitboard& free, Cell car, Heading heading) {
    m_arrivals.fill({{unreached, unreached, unreached, unreached}});
    m_car = car;
    for (const Direction direction : allDirections)
        if (heading.value_or(direction) == direction)
            m_arrivals[placeOf(car)][direction] = 0;
    // Each round drives one more straight run from every cell whose score fell in the last.
    for (Bitboard improved = Bitboard::of(car); improved.any();) {
        const Bitboard starts = std::exchange(improved, {});
        for (const Cell start : starts) {
            for (const Direction direction : allDirections) {
                if (!free.has(start + direction))
                    continue;
                ShortScore score = scoreToLeave(start, direction) + m_step;
                for (Cell cell = start + direction;
                     free.has(cell) && score < m_arrivals[placeOf(cell)][direction];
                     cell = cell + direction) {
                    m_arrivals[placeOf(cell)][direction] = score;
                    improved.set(cell);
                    score += m_step;
                }
            }
        }
    }
}

// The sums are wide, so that an arrival that was not reached stays the highest.
inline TurnRouter::ShortScore TurnRouter::scoreToLeave(Cell cell, Direction direction) const {
    const auto& arrivals = m_arrivals[placeOf(cell)].values;
    const auto by = [&](int right) -> std::uint64_t { return arrivals[(indexOf(direction) + right) % 4]; };
    return static_cast<ShortScore>(
        std::min({by(0), std::min(by(1), by(3)) + m_turns[1], by(2) + m_turns[2]}));
}

Score TurnRouter::scoreTo(Cell cell, Heading then) const {
    const bool isBorder = cell.y() == 0 || cell.y() >= maxHeight - 1;
    const ShortScore score = isBorder ? unreached : scoreBy(cell, bestArrival(cell, then), then);
    return score == unreached ? never : score / majorUnit * Ranking::majorUnit + score % majorUnit;
}

Direction TurnRouter::bestArrival(Cell cell, Heading then) const {
    return std::ranges::min(allDirections, {},
                            [&](Direction arrival) { return scoreBy(cell, arrival, then); });
}

bool TurnRouter::appendDrive(Cell cell, Heading then, Path& path) const {
    if (scoreTo(cell, then) >= never)
        return false;
    const int first = path.size();
    while (cell != m_car) {
        if (path.full())
            return false;
        assert(scoreTo(cell, then) < never);
        then = bestArrival(cell, then);
        path.push_back(Step{*then}.letter());
        cell = cell - *then;
    }
    std::reverse(path.begin() + first, path.end());
    return true;
}

} // namespace sokoscope::planner
