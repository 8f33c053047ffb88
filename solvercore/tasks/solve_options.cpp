#include "tasks/solve_options.h"

#include "text/messages.h"

#include <QCoreApplication>

#include <cmath>

namespace sokoscope {

namespace {

struct ConstraintFaults {
    Q_DECLARE_TR_FUNCTIONS(ConstraintFaults)
};

} // namespace

SolveOptions SolveOptions::underContestRules() const {
    SolveOptions options = *this;
    options.contest = options.partial = true;
    options.ranking.objective = Objective::Time;
    if (!ranking.robot.isMecanum())
        options.ranking.robot.kind = RobotKind::Mecanum;
    return options;
}

ReturnRule SolveOptions::returnRuleFor(ReturnRule ofMap) const {
    ofMap.open |= contest;
    return ofMap;
}

ScanOptions SolveOptions::scanOptions() const {
    return {scan.skip, scan.cameraRange, contest ? rules.startZone : Bitboard{}};
}

Request SolveOptions::requestFor(const Board& board, const ReturnRule& returnRule) const {
    const bool scans =
        scanChoice == ScanChoice::Always || (scanChoice == ScanChoice::IfLabelled && board.hasLabels());
    return {.board = board,
            .returnRule = returnRuleFor(returnRule),
            .scan = scans ? std::optional(scanOptions()) : std::nullopt,
            .ranking = ranking,
            .pins = pins,
            .budget = {.effort = effort, .untilStopped = timeLimitSeconds > 0},
            .constraints = constraints};
}

std::optional<Failure> SolveOptions::faultOn(const Board& board) const {
    for (const int box : constraints.order)
        if (box >= board.boxes.size())
            return Failure{ConstraintFaults::tr(
                               "The order names box %1, but the map's boxes count from 0 and there are %2.")
                               .arg(box)
                               .arg(board.boxes.size())};
    for (int bomb = 0; bomb < maxBombs; ++bomb) {
        const BombRule& rule = constraints.bombs[bomb];
        if (rule.kind != BombRule::Kind::Free && bomb >= board.bombs.size())
            return Failure{
                ConstraintFaults::tr("There is no bomb %1: the map's bombs count from 0, and there are %2.")
                    .arg(bomb)
                    .arg(board.bombs.size())};
        if (rule.kind == BombRule::Kind::Blast && !(board.walls & board.interior()).has(rule.wall))
            return Failure{ConstraintFaults::tr("Bomb %1 cannot be pushed into %2, which is no inner wall.")
                               .arg(bomb)
                               .arg(cellText(rule.wall))};
    }
    return std::nullopt;
}

RunnerOptions SolveOptions::runnerOptions(const std::atomic<bool>* cancelled) const {
    RunnerOptions options{.profile = profile, .threads = threads, .cancelled = cancelled};
    if (timeLimitSeconds > 0)
        options.timeLimit = std::chrono::milliseconds(std::llround(1000 * timeLimitSeconds));
    return options;
}

} // namespace sokoscope
