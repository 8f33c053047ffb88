// The facade's two questions about one position. `solve` is in mission.cpp and `rankPairings` in
// candidates.cpp.

#include "planner/planner.h"

#include "planner/delivery/delivery.h"

namespace sokoscope {

Solvability decideSolvable(const Board& board, const Budget& budget, const Host& host) {
    planner::Monitor monitor(host);
    Solvability verdict = planner::decideSolvableWithin(board, planner::totalWorkOf(budget, board),
                                                        planner::Arena(host.workspace), monitor);
    verdict.work = monitor.work();
    return verdict;
}

std::optional<Reason> findDeadlock(const Board& board) {
    return planner::findLossByRule(board, {});
}

} // namespace sokoscope
