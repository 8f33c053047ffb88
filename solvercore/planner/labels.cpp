// Boxes and exits carry the same labels, so a label that one side has too many of is the other side's unread
// one.

#include "planner/labels.h"

namespace sokoscope {

namespace {

using TargetList = FixedVector<Target, maxBoxes>;

/// The labels that one side has more of than the other.
struct LabelSurplus {
    std::size_t count = 0;
    NumberSet bearers; ///< Any one of a class may be the misread one, so this has them all.
    Label label = Label::unread();
};

LabelSurplus surplusOf(const TargetList& side, const TargetList& otherSide) {
    LabelSurplus surplus;
    for (int number = 0; number < side.size(); ++number) {
        const Label& label = side[number].label;
        if (label.isUnread() || surplus.bearers[number])
            continue;
        const NumberSet bearers = bearersOf(label, side);
        const std::size_t partners = bearersOf(label, otherSide).count();
        if (bearers.count() > partners)
            surplus = {surplus.count + bearers.count() - partners, surplus.bearers | bearers, label};
    }
    return surplus;
}

void relabel(TargetList& targets, NumberSet numbers, const Label& label) {
    for (int number = 0; number < targets.size(); ++number)
        if (numbers[number])
            targets[number].label = label;
}

} // namespace

NumberSet bearersOf(const Label& label, const TargetList& targets) {
    NumberSet numbers;
    for (int number = 0; number < targets.size(); ++number)
        numbers[number] = targets[number].present && targets[number].label == label;
    return numbers;
}

RecoveredLabels recoverLabels(const Board& board) {
    RecoveredLabels result{.board = board};
    const NumberSet boxes = bearersOf(Label::unread(), board.boxes);
    const NumberSet exits = bearersOf(Label::unread(), board.exits);
    const LabelSurplus ofBoxes = surplusOf(board.boxes, board.exits);
    const LabelSurplus ofExits = surplusOf(board.exits, board.boxes);
    if (ofBoxes.count > exits.count() || ofExits.count > boxes.count()) {
        result.rescan = reasonNaming(ReasonCode::LabelsUnbalanced, board, boxes | ofBoxes.bearers,
                                     exits | ofExits.bearers);
    } else if (boxes.count() > 1 || exits.count() > 1) {
        result.rescan = reasonNaming(ReasonCode::TooManyUnread, board, boxes, exits);
    } else {
        relabel(result.board.boxes, boxes, ofExits.label);
        relabel(result.board.exits, exits, ofBoxes.label);
        result.inferredBoxes = boxes;
        result.inferredExits = exits;
        result.unknownPair = boxes.any() && ofExits.count == 0;
    }
    return result;
}

Reason reasonNaming(ReasonCode code, const Board& board, NumberSet boxes, NumberSet exits) {
    Reason reason{.code = code, .boxes = boxes, .exits = exits};
    for (int number = 0; number < board.boxes.size(); ++number) {
        if (boxes[number])
            reason.cells.set(board.boxes[number].cell);
        if (exits[number])
            reason.cells.set(board.exits[number].cell);
    }
    return reason;
}

} // namespace sokoscope
