// Finds the exits that each box can reach alone, starting with the pushes that the car can get behind it for.

#include "planner/delivery/deadlocks/best_case.h"

namespace sokoscope::planner {

BestCase::BestCase(const Problem& problem, const Position& position, const Bitboard& floor)
    : problem(problem), position(position), floor(floor), region(flood(Bitboard::of(position.car), floor)) {
    assert(floor.has(position.car));
    const SideLinks links(floor);
    forEachSlot(position.boxesLeft(), [&](int slot) {
        const Bitboard box = Bitboard::of(position.boxes[slot]);
        const Bitboard sides = flood(Bitboard::of(position.car), floor - box);
        PerDirection<Bitboard> first;
        forEachDirection([&](auto direction) {
            first[direction] = (box & sides.shifted(direction)).shifted(direction) & floor;
        });
        const Bitboard reach = unionOf(links.pushedFrom(first));
        forEachSlot(problem.groupOf(slot) & position.exits, [&](int exit) {
            if (reach.has(problem.exitCell(exit)))
                exitsOf[slot] |= slotBit(exit);
        });
    });
}

} // namespace sokoscope::planner
