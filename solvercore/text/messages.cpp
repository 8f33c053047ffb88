#include "text/messages.h"

#include "planner/mission.h"

#include <QCoreApplication>
#include <QStringList>

namespace sokoscope {

namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)
};

} // namespace

QString paragraph(const QStringList& sentences) {
    QString text;
    for (const QString& sentence : sentences) {
        // Chinese punctuation brings its own space.
        if (!text.isEmpty() && !sentence.isEmpty() && !QStringView(u"。！？；：）").contains(text.back()))
            text += ' ';
        text += sentence;
    }
    return text;
}

QString memoryShortageText() {
    return Messages::tr(
        "Memory ran short, so the search was narrower than usual, and its answer may be worse.");
}

QString targetsText(const Board& board, const NumberSet& boxes, const NumberSet& exits) {
    QStringList parts;
    for (int number = 0; number < board.boxes.size(); ++number)
        if (boxes[number])
            parts << Messages::tr("box %1 at %2").arg(boxName(number), cellText(board.boxes[number].cell));
    for (int number = 0; number < board.exits.size(); ++number)
        if (exits[number])
            parts << Messages::tr("exit %1 at %2").arg(exitName(number), cellText(board.exits[number].cell));
    return parts.join(Messages::tr(", ", "between the items of a list"));
}

QString describe(const Reason& reason, const Board& board) {
    const QString boxes = targetsText(board, reason.boxes, {});
    const QString exits = targetsText(board, {}, reason.exits);
    const QString named = targetsText(board, reason.boxes, reason.exits);
    const QString targets = named.isEmpty() ? cellsText(reason.cells) : named;
    switch (reason.code) {
    case ReasonCode::DeadBox:
        return Messages::tr("No pushes can bring %1 to an exit that takes it.")
            .arg(boxes.isEmpty() ? targets : boxes);
    case ReasonCode::DeadExit:
        return Messages::tr("No box that belongs there can be pushed to %1.")
            .arg(exits.isEmpty() ? targets : exits);
    case ReasonCode::ExitContention:
        return Messages::tr("There are too few exits for %1: they can reach only %2.").arg(boxes, exits);
    case ReasonCode::FrozenBoxes:
        return Messages::tr("Nothing can ever move %1, and no bomb can change that.").arg(targets);
    case ReasonCode::WallOutOfReach:
        return Messages::tr("A wall must go for the sake of %1, but no bomb can reach any of those at %2.")
            .arg(targets, cellsText(reason.cells & board.walls));
    case ReasonCode::SealedOff: return Messages::tr("The car can never get to %1.").arg(targets);
    case ReasonCode::TooFewBombs:
        return Messages::tr(
                   "Whichever walls the bombs blast, they cannot open a way to an exit for all of these: %1.")
            .arg(targets);
    case ReasonCode::PinMismatch:
        return Messages::tr("The pins on %1 cannot hold: they join different labels or share an exit.")
            .arg(targets);
    case ReasonCode::SearchExhausted:
        return Messages::tr("Every position that can be reached was tried, and none delivers all the boxes.");
    case ReasonCode::ConstraintsUnmet:
        return boxes.isEmpty()
                   ? Messages::tr("No plan keeps to these constraints, though the map itself may have one.")
                   : Messages::tr("No plan that keeps to these constraints can deliver %1, though the map "
                                  "itself may have one.")
                         .arg(boxes);
    case ReasonCode::BudgetSpent:
        return Messages::tr("No plan was found within the budget. A greater effort may find one.");
    case ReasonCode::Cancelled: return Messages::tr("The search was stopped before it found a plan.");
    case ReasonCode::WorkspaceFull:
        return Messages::tr("No plan was found before the workspace filled up. A larger one may find one.");
    case ReasonCode::TargetsUnreachable:
        return Messages::tr("Recognition found no route that reads %1.").arg(targets);
    case ReasonCode::RecognitionSpoiled:
        return Messages::tr(
            "The recognition route left a board with no plan, though the start map may have one.");
    case ReasonCode::TooManyUnread:
        return Messages::tr("Too many labels are unread to work them out. Read these again: %1.")
            .arg(targets);
    case ReasonCode::LabelsUnbalanced:
        return Messages::tr("The labels of the boxes and exits cannot balance. Read these again: %1.")
            .arg(targets);
    }
    return {};
}

QString constraintsText(const Request& request) {
    QStringList parts;
    QStringList order;
    for (const int box : request.constraints.order)
        order << boxName(box);
    if (!order.isEmpty())
        parts << (order.size() == 1 ? Messages::tr("box %1 first") : Messages::tr("order %1"))
                     .arg(order.join(' '));
    for (int bomb = 0; bomb < maxBombs; ++bomb) {
        const BombRule& rule = request.constraints.bombs[bomb];
        if (rule.kind == BombRule::Kind::NoBlast)
            parts << Messages::tr("no blast of bomb %1").arg(bombName(bomb));
        if (rule.kind == BombRule::Kind::Blast)
            parts << Messages::tr("bomb %1 into %2").arg(bombName(bomb), cellText(rule.wall));
    }
    if (request.pins != Pairing{})
        parts << Messages::tr("pins %1").arg(pairingText(request.pins));
    return parts.join(Messages::tr(", ", "between the items of a list"));
}

QString reasonText(const Request& request, const Result& result) {
    if (!result.reason)
        return {};
    const QString reason = describe(*result.reason, reasonBoard(request, result));
    return request.isNarrowed() ? Messages::tr("With %1: %2").arg(constraintsText(request), reason) : reason;
}

QString describe(PathFault fault) {
    switch (fault) {
    case PathFault::Wall: return Messages::tr("The car drives into a wall.");
    case PathFault::BlockedPush: return Messages::tr("What is pushed has no room to move.");
    case PathFault::BombIntoBorder: return Messages::tr("A bomb cannot be pushed into the border.");
    case PathFault::EmptyPush: return Messages::tr("The step is marked as a push, but nothing stands there.");
    case PathFault::UnmarkedPush:
        return Messages::tr("The step would push something, but is not marked as a push.");
    case PathFault::BadCharacter: return Messages::tr("The character is not one of U, D, L and R.");
    case PathFault::Incomplete: return Messages::tr("The path ends before every box is delivered.");
    case PathFault::NotClear:
        return Messages::tr("On a slanted leg, the car touches a wall, a box or a bomb.");
    case PathFault::NotHome: return Messages::tr("Every box is delivered, but the car does not return.");
    }
    return {};
}

QString describe(const GridFault& fault, const Grid& grid) {
    const int count = fault.cells.count();
    switch (fault.code) {
    case GridFaultCode::HoleInBorder:
        return Messages::tr("The border has a hole at %1.").arg(cellsText(fault.cells));
    case GridFaultCode::NoCar: return Messages::tr("The map has no car.");
    case GridFaultCode::SeveralCars:
        return Messages::tr("The map has %1 cars, at %2; it needs one.")
            .arg(count)
            .arg(cellsText(fault.cells));
    case GridFaultCode::TooManyBoxes:
        return Messages::tr("The map has %1 boxes; the most is %2.").arg(count).arg(maxBoxes);
    case GridFaultCode::TooManyBombs:
        return Messages::tr("The map has %1 bombs; the most is %2.").arg(count).arg(maxBombs);
    case GridFaultCode::CountsDiffer:
        return Messages::tr("The counts of boxes (%1) and exits (%2) differ.")
            .arg(grid.cellsWith(Tile::Box).count())
            .arg(grid.exitCells().count());
    }
    return {};
}

QString describe(Phase phase) {
    switch (phase) {
    case Phase::Recognition: return Messages::tr("Finds the route that reads the labels.");
    case Phase::Deadlocks: return Messages::tr("Tries the named deadlock rules on the start position.");
    case Phase::Beam: return Messages::tr("Keeps only the most promising positions; each pass keeps more.");
    case Phase::Feasibility: return Messages::tr("Searches every position for any plan at all.");
    case Phase::Polish: return Messages::tr("Searches exactly around the best plan for a better one.");
    case Phase::Bounds: return Messages::tr("Builds the tables of lower bounds.");
    case Phase::Proof: return Messages::tr("Searches everything that could still beat the best plan.");
    }
    return {};
}

QString describe(PruneRule rule) {
    switch (rule) {
    case PruneRule::DeadBox: return Messages::tr("A box can no longer reach an exit that takes it.");
    case PruneRule::ExitContention: return Messages::tr("Some boxes can reach fewer exits than they need.");
    case PruneRule::FrozenBoxes: return Messages::tr("Boxes hold each other still for good.");
    case PruneRule::Duplicate:
        return Messages::tr("The same position was already reached at no greater cost.");
    case PruneRule::Bound: return Messages::tr("No plan from here can beat the best one so far.");
    case PruneRule::BeamWidth: return Messages::tr("Other positions looked better, and the beam was full.");
    }
    return {};
}

QString reasonText(const Candidate& candidate, const Request& request, const Result& result) {
    return candidate.reason ? describe(*candidate.reason, planStart(request, result))
                            : nameOf(candidate.status);
}

QString excerpt(QStringView text, int longest) {
    QString shown = text.left(longest).toString();
    for (QChar& character : shown)
        if (character.category() == QChar::Other_Control)
            character = ' ';
    return text.size() > longest ? shown + "…" : shown;
}

QString textOf(const Label& label) {
    return QString::fromUtf8(label.text().data(), qsizetype(label.text().size()));
}

QString labelList(const Grid& grid, TargetKind kind) {
    QStringList labels;
    for (const Cell cell : grid.targetCells(kind))
        labels << textOf(grid.label(cell));
    return labels.join(',');
}

QString cellText(Cell cell) {
    return QStringLiteral("(%1, %2)").arg(cell.x()).arg(cell.y());
}

QString cellsText(const Bitboard& cells) {
    constexpr int mostShown = 6;
    QStringList parts;
    for (const Cell cell : cells)
        parts << cellText(cell);
    return parts.mid(0, mostShown).join(", ") + (parts.size() > mostShown ? ", …" : "");
}

QString pairingText(const Pairing& pairing) {
    QStringList parts;
    for (std::size_t box = 0; box < pairing.size(); ++box)
        if (const std::optional<std::uint8_t> exit = pairing[box])
            parts << QStringLiteral("%1→%2").arg(boxName(int(box)), exitName(*exit));
    return parts.join(", ");
}

} // namespace sokoscope
