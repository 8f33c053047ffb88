#include "text/design/fairness_text.h"

#include "text/cost_text.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct FairnessText {
    Q_DECLARE_TR_FUNCTIONS(FairnessText)
};

} // namespace

QString codeOf(BombRole role) {
    constexpr std::array codes{"needed", "helpful", "useless", "unknown"};
    return codes[static_cast<std::size_t>(role)];
}

QString codeOf(Suggestion::Kind kind) {
    constexpr std::array codes{"remove_wall", "add_bomb", "remove_bomb", "add_wall", "move_box", "move_exit"};
    return codes[static_cast<std::size_t>(kind)];
}

QString describe(const BombReport& report, Cell bomb, int solvedTrials) {
    const QString cell = cellText(bomb);
    switch (report.role) {
    case BombRole::Needed:
        if (report.neededIn == solvedTrials)
            return FairnessText::tr("The bomb at %1 is needed: without it the map cannot be solved.")
                .arg(cell);
        return FairnessText::tr("The bomb at %1 is needed under %2 of the %3 solvable labellings.")
            .arg(cell)
            .arg(report.neededIn)
            .arg(solvedTrials);
    case BombRole::Helpful:
        if (report.turnsSaved <= 0)
            return FairnessText::
                tr("The bomb at %1 is only helpful: the map can be solved without this one, but not as well.")
                    .arg(cell);
        return FairnessText::tr("The bomb at %1 is only helpful: the map can be solved without this one. "
                                "Turns saved: up to %2.")
            .arg(cell)
            .arg(report.turnsSaved);
    case BombRole::Useless:
        return FairnessText::tr(
                   "The bomb at %1 is useless: while the rest stays, the map is solved as well without it.")
            .arg(cell);
    case BombRole::Unknown: break;
    }
    if (solvedTrials == 0)
        return FairnessText::tr("The bomb at %1 cannot be judged until the map has a plan.").arg(cell);
    return FairnessText::tr(
               "The bomb at %1 may be needed: without it no plan was found, but none is ruled out.")
        .arg(cell);
}

QString describe(const BombsNeeded& needed) {
    if (needed.atMost == 0)
        return FairnessText::tr("no bomb needed");
    if (needed.atLeast != needed.atMost)
        return FairnessText::tr("%1 to %2 bombs needed").arg(needed.atLeast).arg(needed.atMost);
    return needed.atMost == 1 ? FairnessText::tr("1 bomb needed")
                              : FairnessText::tr("%1 bombs needed").arg(needed.atMost);
}

QString describe(const Suggestion& suggestion) {
    using enum Suggestion::Kind;
    const QString cell = cellText(suggestion.cell);
    switch (suggestion.kind) {
    case RemoveWall: return FairnessText::tr("Remove the wall at %1").arg(cell);
    case AddBomb: return FairnessText::tr("Add a bomb at %1").arg(cell);
    case RemoveBomb: return FairnessText::tr("Remove the bomb at %1").arg(cell);
    case AddWall: return FairnessText::tr("Add a wall at %1 for a bomb to hit").arg(cell);
    case MoveBox: return FairnessText::tr("Move the box from %1 to %2").arg(cell, cellText(suggestion.to));
    case MoveExit: break;
    }
    return FairnessText::tr("Move the exit from %1 to %2").arg(cell, cellText(suggestion.to));
}

QString describe(const FairnessSummary& summary, int labellings) {
    const int tried = summary.solved() + summary.unsolvable + summary.unknown;
    if (summary.unsolvable > 0 && labellings == 1)
        return FairnessText::tr("Not fair: its only labelling cannot be solved.");
    if (summary.unsolvable > 0)
        return FairnessText::tr("Not fair: %1 of %2 labellings cannot be solved.")
            .arg(summary.unsolvable)
            .arg(tried);
    if (summary.unknown > 0)
        return FairnessText::tr("Not known: no plan was found for %1 of %2 labellings.")
            .arg(summary.unknown)
            .arg(tried);
    if (summary.stranded > 0)
        return FairnessText::tr("Not fair: under %1 of %2 labellings the car does not get home.")
            .arg(summary.stranded)
            .arg(tried);
    if (tried < labellings)
        return FairnessText::tr("Fair so far: all %1 labellings tried, out of %L2, can be solved.")
            .arg(tried)
            .arg(labellings);
    return labellings == 1 ? FairnessText::tr("Fair: its only labelling can be solved.")
                           : FairnessText::tr("Fair: all %1 labellings can be solved.").arg(labellings);
}

QString describeSpread(const FairnessSummary& summary, bool withRecognition, const RobotProfile& robot) {
    if (summary.solved() == 0)
        return {};
    if (robot.isMecanum())
        return (withRecognition ? FairnessText::tr("Time with recognition: best %1, worst %2, spread %3.")
                                : FairnessText::tr("Time without recognition: best %1, worst %2, spread %3."))
            .arg(secondsText(summary.seconds.front()), secondsText(summary.seconds.back()),
                 secondsText(summary.seconds.back() - summary.seconds.front()));
    return (withRecognition ? FairnessText::tr("Turns with recognition: best %1, worst %2, spread %3.")
                            : FairnessText::tr("Turns without recognition: best %1, worst %2, spread %3."))
        .arg(summary.bestTurns())
        .arg(summary.worstTurns())
        .arg(summary.worstTurns() - summary.bestTurns());
}

QString outcomeOf(const Trial& trial) {
    return isStranded(trial) ? FairnessText::tr("No way home") : nameOf(trial.result.status);
}

QStringList labelsOf(const Board& board, TargetKind kind) {
    QStringList labels;
    for (const Target& target : board.targets(kind))
        labels << textOf(target.label);
    return labels;
}

} // namespace sokoscope
