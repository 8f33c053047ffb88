// A plan would still work if all its blasts were made first. So if some box is dead, or without an exit of
// its own, after every series of blasts that the bombs can make, there is no plan: one bomb cannot open two
// closed rooms.

#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/delivery/tuning.h"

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
        monitor.spend(tuning::price::blastTrial(problem.slotCount()));
        if (!monitor.within(workLimit))
            return false;
        // Step 1. If it is lost even with every wall gone that might go, no blast needs to be tried.
        if (isLostOn(position, widestFloor(problem, position)))
            return true;

        // Step 2. If no box is lost as the walls stand, this series of blasts is enough.
        const Bitboard floor = problem.floorOf(position);
        if (position.liveBombs == 0 || !isLostOn(position, floor))
            return false;

        // Step 3. Try each wall that each bomb can hit next.
        const Bitboard region = flood(Bitboard::of(position.car), floor);
        for (int bomb = 0; bomb < position.liveBombs; ++bomb) {
            for (const Cell wall : wallsHit(floor, problem.wallsOpenTo(position, floor, position.bombs[bomb]),
                                            region, position.bombs[bomb])) {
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

std::optional<Reason> findTooFewBombs(const BestCase& bestCase, std::uint64_t workLimit, Monitor& monitor) {
    BlastTrials trials{bestCase.problem, workLimit, monitor};
    if (bestCase.position.liveBombs == 0 || !trials.isLostAfterAnyBlasts(bestCase.position))
        return std::nullopt;
    return reasonAbout(bestCase, ReasonCode::TooFewBombs, trials.boxesAtFault, 0,
                       bestCase.problem.sceneOf(bestCase.position).bombs);
}

} // namespace sokoscope::planner
