#include "planner/delivery/schedule/schedule.h"

#include "planner/delivery/search/lanes.h"

namespace sokoscope::planner {

namespace {

constexpr std::uint64_t millisecond = 100'000;
constexpr std::size_t mebibyte = 1 << 20;

Schedule scheduleFor(Effort effort, const Board& board) {
    // Every blast makes new walls to price, so bombs get more.
    const std::uint64_t bombs = std::min(board.bombCells().count(), 4);
    const std::uint64_t boxes = board.boxCells().count();
    // On a small board nearly every proof comes within reach, so it is worth the wait.
    const bool small = board.interior().count() <= 80;
    // With more objects than these a proof is all but never within reach, and the work is better spent on the
    // beam.
    const bool fewForNormal = boxes + bombs <= 4;
    const bool fewForDeep = boxes + 2 * bombs <= 6 || boxes <= 3;
    switch (effort) {
    case Effort::Quick:
        return {
            .firstWidth = 5, .cacheBytes = mebibyte, .total = 150 * millisecond, .maxProof = millisecond / 5};
    case Effort::Normal:
        return {.cacheBytes = 16 * mebibyte,
                .total = 1000 * millisecond,
                .beam = (8 + 3 * boxes * boxes / 2 + 5 * bombs * (bombs + 2)) * millisecond,
                .polish = 5 * millisecond,
                .minProof = (small ? 1000 : 2) * millisecond,
                .maxProof = (small          ? 1000
                             : fewForNormal ? 40
                                            : 2) *
                            millisecond};
    case Effort::Deep: break;
    }
    return {.lanes = maxLanes,
            .cacheBytes = 256 * mebibyte,
            .total = 10'000 * millisecond,
            .beam = (fewForDeep ? 1000 + 1500 * bombs
                                : std::min<std::uint64_t>(500 * boxes + 2000 * bombs, 8500)) *
                    millisecond,
            .polish = 700 * millisecond,
            .minProof = 500 * millisecond,
            .maxProof = (fewForDeep || small ? 10'000 : 1000) * millisecond};
}

} // namespace

Schedule Schedule::nextRound() const {
    // Past this a round would only fill the workspace sooner, so further rounds try their luck instead.
    constexpr std::uint64_t longest = 60'000 * millisecond;
    const std::uint64_t work = std::clamp(beam * 4, 50 * millisecond, longest);
    return {maxLanes, firstWidth, 256 * mebibyte, total, work, work / 4, work, 8 * work, round + 1};
}

Schedule Schedule::fittedTo(std::size_t workspaceBytes) const {
    Schedule fitted = *this;
    fitted.lanes = workspaceBytes < 8 * mebibyte ? 1 : lanes;
    return fitted;
}

Schedule Schedule::of(const Budget& budget, const Board& board) {
    Schedule schedule = scheduleFor(budget.effort, board);
    if (budget.work != 0) {
        schedule.total = std::min(budget.work, std::uint64_t{1} << 50);
        schedule.beam = schedule.total / 2;
        schedule.polish = schedule.minProof = schedule.total / 8;
        schedule.maxProof = schedule.total;
    }
    return schedule;
}

} // namespace sokoscope::planner
