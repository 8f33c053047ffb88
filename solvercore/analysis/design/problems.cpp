#include "analysis/design/problems.h"

#include "analysis/design/map_facts.h"
#include "analysis/design/regions.h"
#include "planner/board_facts.h"
#include "planner/labels.h"
#include "planner/planner.h"

#include <algorithm>

namespace sokoscope {

namespace {

using Problems = std::vector<Problem>;

void checkLabels(const Board& board, Problems& problems) {
    const std::optional<Reason> rescan = recoverLabels(board).rescan;
    Bitboard unread;
    for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit})
        for (const Target& target : board.targets(kind))
            if (target.label.isUnread())
                unread.set(target.cell);
    if (rescan && rescan->code == ReasonCode::LabelsUnbalanced)
        problems.push_back({Severity::Error, Remark{RemarkCode::LabelsUnbalanced, rescan->cells}});
    else if (unread.any())
        problems.push_back(
            {rescan ? Severity::Error : Severity::Note, Remark{RemarkCode::LabelsMissing, unread}});
}

void checkBoxes(const MapFacts& facts, Problems& problems) {
    const Board& board = facts.board;
    const std::optional<Reason> deadlock = findDeadlock(board);
    if (deadlock)
        problems.push_back({Severity::Error, *deadlock});
    // The planner stops at its first proof, but a designer wants every dead box at once.
    for (int box = 0; box < board.boxes.size(); ++box)
        if (facts.boxes[box].deadCells.has(board.boxes[box].cell) && !(deadlock && deadlock->boxes[box]))
            problems.push_back(
                {Severity::Error, reasonNaming(ReasonCode::DeadBox, board, NumberSet().set(box), {})});
}

void checkBombs(const MapFacts& facts, Problems& problems) {
    for (int bomb = 0; bomb < facts.board.bombs.size(); ++bomb) {
        if (facts.wallsInReach[bomb].any())
            continue;
        const Cell cell = facts.board.bombs[bomb].cell;
        Board others = facts.board;
        others.bombs[bomb].present = false;
        const Bitboard prison = facts.carRegion.has(cell) ? Bitboard{cell} : regionOf(cell, others.floor());
        if ((prison.neighbours() & removableWalls(others)).any())
            problems.push_back({Severity::Note, Remark{RemarkCode::BombMustBeFreed, {cell}}});
        else
            problems.push_back({Severity::Warning, Remark{RemarkCode::BombReachesNoWall, {cell}}});
    }
}

void checkFloor(const MapFacts& facts, Problems& problems) {
    const Board& board = facts.board;
    const Bitboard sealed = board.floor() - facts.everOpen;
    for (const Bitboard& region : regionsOf(sealed))
        problems.push_back({Severity::Warning, Remark{RemarkCode::SealedFloor, region}});
    if (const Bitboard unseen = sealed & (board.boxCells() | board.exitCells());
        unseen.any() && board.hasLabels())
        problems.push_back({Severity::Warning, Remark{RemarkCode::TargetUnreadable, unseen}});
}

void sortBySeverity(Problems& problems) {
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
}

} // namespace

Bitboard Problem::cells() const {
    return std::visit([](const auto& found) { return found.cells; }, finding);
}

std::vector<Problem> problemsOf(const Grid& grid) {
    Problems problems;
    for (const GridFault& fault : faultsOf(grid))
        problems.push_back({Severity::Error, fault});
    const std::optional<Board> board = toBoard(grid);
    if (!board)
        return problems;
    if (board->boxes.empty())
        problems.push_back({Severity::Warning, Remark{RemarkCode::NoBoxes}});
    const MapFacts facts(*board);
    checkLabels(*board, problems);
    checkBoxes(facts, problems);
    checkBombs(facts, problems);
    checkFloor(facts, problems);
    sortBySeverity(problems);
    return problems;
}

void addSolveProblems(std::vector<Problem>& problems, const Request& request, const Result& result) {
    if (result.plan && request.returnRule.home && !result.plan->returned)
        problems.push_back({Severity::Warning, Remark{RemarkCode::NoWayHome, {*request.returnRule.home}}});
    if (result.reason && result.reason->code == ReasonCode::TargetsUnreachable) {
        std::erase_if(problems, [](const Problem& problem) {
            const auto* remark = std::get_if<Remark>(&problem.finding);
            return remark && remark->code == RemarkCode::TargetUnreadable;
        });
        problems.push_back({Severity::Error, Remark{RemarkCode::TargetUnreadable, result.reason->cells}});
    } else if (result.reason && countOf(Severity::Error, problems) == 0) {
        problems.push_back(
            {result.status == Status::GaveUp ? Severity::Warning : Severity::Error, *result.reason});
    }
    sortBySeverity(problems);
}

int countOf(Severity severity, const std::vector<Problem>& problems) {
    return static_cast<int>(std::count_if(problems.begin(), problems.end(), [severity](const Problem& each) {
        return each.severity == severity;
    }));
}

} // namespace sokoscope
