#include "planner/delivery/deadlocks/deadlocks.h"

namespace sokoscope::planner {

namespace {

struct BlastTrials {
    const Problem& problem;
    std::uint64_t workLimit;
    Monitor& monitor;
    SlotMask boxesAtFault = 0;

    bool isLostOn(const Position& position, const Bitboard& floor) {
        const SlotMask boxes = crowdedBoxes(position.boxesLeft(), BestCase(problem, position, floor).exitsOf);
        boxesAtFault |= boxes;
        return boxes != 0;
    }

    bool isLostAfterAnyBlasts(const Position& position) {
        monitor.spend(100 + 120 * problem.slotCount());
        if (!monitor.within(workLimit))
            return false;
        if (isLostOn(position, widestFloor(problem, position)))
            return true;
        const Bitboard floor = problem.floorOf(position);
        if (position.liveBombs == 0 || !isLostOn(position, floor))
            return false;
        const Bitboard region = flood(Bitboard::of(position.car), floor);
        for (int bomb = 0; bomb < position.liveBombs; ++bomb) {
            for (const Cell wall :
                 wallsHit(floor, problem.interior() - floor, region, position.bombs[bomb])) {
                Position blasted = position;
                problem.placeBomb(blasted, floor, position.bombs[bomb], wall, Direction::Up);
                blasted.car = position.car;
                if (!isLostAfterAnyBlasts(blasted))
                    return false;
            }
        }
        return true;
    }
};

} // namespace

// A plan would still work if its blasts were all made beforehand. So if some box is dead, or without an exit
// of its own, after every series of blasts that the bombs can make, there is no plan: one bomb cannot open
// two vaults.
std::optional<Reason> findTooFewBombs(const BestCase& bestCase, std::uint64_t workLimit, Monitor& monitor) {
    BlastTrials trials{bestCase.problem, workLimit, monitor};
    if (bestCase.position.liveBombs == 0 || !trials.isLostAfterAnyBlasts(bestCase.position))
        return std::nullopt;
    return reasonAbout(bestCase, ReasonCode::TooFewBombs, trials.boxesAtFault, 0,
                       bestCase.problem.sceneOf(bestCase.position).bombs);
}

} // namespace sokoscope::planner
