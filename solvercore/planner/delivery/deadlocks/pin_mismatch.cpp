// A pin can only be obeyed if its exit exists, has the box's label, and is pinned to no other box.

#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/labels.h"

namespace sokoscope::planner {

std::optional<Reason> findPinMismatch(const Board& board, const Pairing& pins) {
    NumberSet taken;
    for (int box = 0; box < board.boxes.size(); ++box) {
        if (!pins[box] || !board.boxes[box].present)
            continue;
        const int exit = *pins[box];
        const bool exists = exit < board.exits.size() && board.exits[exit].present;
        if (!exists || taken[exit] || board.exits[exit].label != board.boxes[box].label)
            return reasonNaming(ReasonCode::PinMismatch, board, NumberSet(1) << box,
                                exists ? NumberSet(1) << exit : NumberSet());
        taken[exit] = true;
    }
    return std::nullopt;
}

} // namespace sokoscope::planner
