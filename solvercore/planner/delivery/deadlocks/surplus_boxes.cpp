// An exit takes one box, so a label with fewer exits than boxes leaves one over.

#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/labels.h"

namespace sokoscope::planner {

std::optional<Reason> findSurplusBoxes(const Board& board) {
    for (const Target& box : board.boxes) {
        const NumberSet boxes = bearersOf(box.label, board.boxes);
        const NumberSet exits = bearersOf(box.label, board.exits);
        if (box.present && boxes.count() > exits.count())
            return reasonNaming(ReasonCode::ExitContention, board, boxes, exits);
    }
    return std::nullopt;
}

} // namespace sokoscope::planner
