// A push needs both neighbours on its axis clear of other objects and of walls that will never go. A wall
// that a bomb could hit is not such a wall. If each object of a set is held on both axes, none can be the
// first to move.

#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

Bitboard frozenObjects(const Bitboard& objects, const Bitboard& floor) {
    using enum Direction;
    for (Bitboard held = objects;;) {
        const Bitboard clear = floor - held;
        const Bitboard loose =
            held & ((clear.shifted(Left) & clear.shifted(Right)) | (clear.shifted(Up) & clear.shifted(Down)));
        held -= loose;
        if (loose.none() || held.none())
            return held;
    }
}

std::optional<Reason> findFrozenBoxes(const BestCase& bestCase) {
    const Scene scene = bestCase.problem.sceneOf(bestCase.position);
    const Bitboard frozen = frozenObjects(scene.boxes | scene.bombs, bestCase.floor);
    SlotMask boxes = 0;
    for (const Cell cell : frozen& scene.boxes)
        boxes |= slotBit(bestCase.problem.boxSlotAt(bestCase.position, cell));
    if (boxes == 0)
        return std::nullopt;
    return reasonAbout(bestCase, ReasonCode::FrozenBoxes, boxes, 0, flood(frozen & scene.boxes, frozen));
}

} // namespace sokoscope::planner
