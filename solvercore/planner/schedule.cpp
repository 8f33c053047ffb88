#include "planner/schedule.h"

#include "planner/search/lanes.h"
#include "planner/tune.h"

namespace sokoscope {

namespace {

constexpr std::uint64_t millisecond = 100'000;
constexpr std::size_t mebibyte = 1 << 20;

Schedule scheduleFor(Effort effort, const Board& board) {
    // Every blast makes new walls to price, so bombs get more.
    const std::uint64_t bombs = std::min(board.bombCells().count(), 4);
    const std::uint64_t boxes = board.boxCells().count();
    // On a small board nearly every proof comes within reach, so it is worth the wait.
    const bool small = board.interior().count() <= 80;
    switch (effort) {
    case Effort::Quick:
        return {1,
                mebibyte,
                150 * millisecond,
                (2 + boxes + 4 * bombs) * millisecond * TUNE(qbeam, 20) / 100,
                0,
                0,
                millisecond * TUNE(qproof, 30) / 100};
    case Effort::Normal:
        return {1,
                16 * mebibyte,
                1200 * millisecond,
                (2 + boxes + 4 * bombs) * millisecond * TUNE(nbeam, 300) / 100,
                TUNE(npolish, 5) * millisecond,
                (small ? 1000 : 2) * millisecond,
                (small ? 1000 : TUNE(nproof, 60)) * millisecond};
    case Effort::Deep: break;
    }
    return {maxLanes,
            256 * mebibyte,
            14'000 * millisecond,
            (1 + bombs) * TUNE(dbeam, 1000) * millisecond,
            TUNE(dpolish, 1000) * millisecond,
            TUNE(dsure, 1000) * millisecond,
            14'000 * millisecond};
}

} // namespace

Schedule Schedule::of(const Budget& budget, const Board& board) {
    Schedule schedule = scheduleFor(budget.effort, board);
    if (budget.work != 0) {
        schedule.total = std::min(budget.work, std::uint64_t{1} << 50);
        schedule.beam = schedule.total / 2;
        schedule.polish = schedule.sureProof = schedule.total / 8;
        schedule.proof = schedule.total;
    }
    return schedule;
}

} // namespace sokoscope
