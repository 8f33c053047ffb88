// In each round, every bomb blasts every wall that it can reach, all at once.

#include "planner/delivery/deadlocks/widest_floor.h"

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
    const Bitboard now = floor;
    const Bitboard walls = problem.interior() - floor;
    // The k-th bomb to go off has moved only over floor that k - 1 blasts can make, so one round for each is
    // enough.
    for (int round = 0; round < position.liveBombs; ++round) {
        const Bitboard region = flood(Bitboard::of(position.car), floor);
        Bitboard hit;
        for (int bomb = 0; bomb < position.liveBombs; ++bomb)
            hit |= wallsHit(floor, problem.ruleOfBomb(bomb, now).wallsAllowed(walls), region,
                            position.bombs[bomb]);
        const Bitboard opened = clearedByBlasts(hit, problem.interior());
        if ((opened - floor).none())
            break;
        floor |= opened;
    }
    return floor;
}

bool missesWantedWall(const Problem& problem, const Position& position, const Bitboard& widest) {
    if (!problem.wantsBlasts())
        return false;
    const Bitboard floor = problem.floorOf(position);
    const Bitboard region = flood(Bitboard::of(position.car), widest);
    for (int bomb = 0; bomb < position.liveBombs; ++bomb)
        if (const BombRule rule = problem.ruleOfBomb(bomb, floor);
            rule.kind == BombRule::Kind::Blast &&
            wallsHit(widest, Bitboard::of(rule.wall), region, position.bombs[bomb]).none())
            return true;
    return false;
}

Bitboard wallsThatMightGo(Board board) {
    // Only the bombs matter, and without boxes and exits there are no labels to get wrong.
    board.boxes.clear();
    board.exits.clear();
    const Problem problem(board);
    return widestFloor(problem, problem.start()) & board.walls;
}

} // namespace sokoscope::planner
