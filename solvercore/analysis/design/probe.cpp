#include "analysis/design/probe.h"

#include "planner/board_facts.h"
#include "planner/labels.h"
#include "planner/planner.h"

namespace sokoscope {

namespace {

/// Whether a named deadlock remains after every series of blasts, as when one bomb faces two closed chambers.
/// It is sound because a plan would also work with its blasts made beforehand and its bombs gone.
bool lostAfterAnyBlasts(const Board& board, int& boardsLeft) {
    if (--boardsLeft < 0)
        return false;
    if (findDeadlock(board))
        return true;
    Board unarmed = board;
    unarmed.bombs.clear();
    if (!findDeadlock(unarmed))
        return false;
    for (int bomb = 0; bomb < board.bombs.size(); ++bomb) {
        for (const Cell wall : board.bombs[bomb].present ? wallsInReach(board, bomb) : Bitboard{}) {
            Board blasted = board;
            blasted.bombs[bomb].present = false;
            blasted.walls -= blastSquare(wall) & board.interior();
            if (!lostAfterAnyBlasts(blasted, boardsLeft))
                return false;
        }
    }
    return true;
}

} // namespace

Status probeSolvable(const Board& board, const Host& host) {
    constexpr Budget budget{Effort::Quick, 1'000'000};
    const RecoveredLabels labels = recoverLabels(board);
    if (labels.rescan)
        return Status::NeedsRescan;
    const Status status = decideSolvable(labels.board, budget, host).status;
    int boardsLeft = 3000;
    if (status == Status::GaveUp && !stopRequested(host) && lostAfterAnyBlasts(labels.board, boardsLeft))
        return Status::Unsolvable;
    return status;
}

} // namespace sokoscope
