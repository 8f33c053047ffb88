#include "planner/delivery/deadlocks/best_case.h"

namespace sokoscope::planner {

Bitboard wallsHit(const Bitboard& floor, const Bitboard& walls, const Bitboard& region, Cell bomb) {
    Bitboard reach = Bitboard::of(bomb);
    Bitboard hit;
    for (Bitboard before; reach != before;) {
        before = reach;
        forEachDirection([&](auto direction) {
            const Bitboard pushed = slide<direction>(reach & region.shifted(direction), floor);
            reach |= pushed;
            hit |= pushed.shifted(direction) & walls;
        });
    }
    return hit;
}

Bitboard widestFloor(const Problem& problem, const Position& position) {
    Bitboard floor = problem.floorOf(position);
    const Bitboard walls = problem.interior() - floor;
    // The k-th bomb to go off has moved only over floor that k - 1 blasts can make, so one round for each is
    // enough.
    for (int round = 0; round < position.liveBombs; ++round) {
        const Bitboard region = flood(Bitboard::of(position.car), floor);
        Bitboard hit;
        for (int bomb = 0; bomb < position.liveBombs; ++bomb)
            hit |= wallsHit(floor, walls, region, position.bombs[bomb]);
        const Bitboard opened = clearedByBlasts(hit, problem.interior());
        if ((opened - floor).none())
            break;
        floor |= opened;
    }
    return floor;
}

BestCase::BestCase(const Problem& problem, const Position& position, const Bitboard& floor)
    : problem(problem), position(position), floor(floor), region(flood(Bitboard::of(position.car), floor)) {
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
