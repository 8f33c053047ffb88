// Shortest paths over cell and heading. Scores are lowered, one straight run at a time, until none changes.

#include "planner/delivery/search/turn_router.h"

#include <utility>

namespace sokoscope::planner {

TurnRouter::TurnRouter(const Ranking& ranking)
    : m_step(ranking.score({.steps = 1})), m_turns{0, ranking.score({.turns = 1}),
                                                   ranking.score({.turns = 1, .reversals = 1})} {}

void TurnRouter::search(const Bitboard& free, Cell car, Heading heading) {
    m_arrivals.fill({{never, never, never, never}});
    m_car = car;
    for (const Direction direction : allDirections)
        if (heading.value_or(direction) == direction)
            m_arrivals[car.index()][direction] = 0;
    // Each round drives one more straight run from every cell whose score fell in the last.
    for (Bitboard improved = Bitboard::of(car); improved.any();) {
        const Bitboard starts = std::exchange(improved, {});
        for (const Cell start : starts) {
            for (const Direction direction : allDirections) {
                if (!free.has(start + direction))
                    continue;
                Score score = scoreTo(start, direction) + m_step;
                for (Cell cell = start + direction;
                     free.has(cell) && score < m_arrivals[cell.index()][direction]; cell = cell + direction) {
                    m_arrivals[cell.index()][direction] = score;
                    improved.set(cell);
                    score += m_step;
                }
            }
        }
    }
}

Score TurnRouter::scoreTo(Cell cell, Heading then) const {
    Score best = never;
    for (const Direction direction : allDirections)
        best = std::min(best, m_arrivals[cell.index()][direction] + turnScore(direction, then));
    return best;
}

Direction TurnRouter::bestArrival(Cell cell, Heading then) const {
    const Score best = scoreTo(cell, then);
    return *std::find_if(allDirections.begin(), allDirections.end(), [&](Direction direction) {
        return m_arrivals[cell.index()][direction] + turnScore(direction, then) == best;
    });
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
