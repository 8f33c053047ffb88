// The share of each search follows from the effort and from how likely a proof is on this board.

#include "planner/delivery/schedule/schedule.h"

#include "planner/delivery/search/lanes.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

namespace {

/// What decides how hard a board is.
struct BoardSize {
    std::uint64_t boxes;
    std::uint64_t bombs;
    bool isSmall;
};

BoardSize sizeOf(const Board& board) {
    return {
        static_cast<std::uint64_t>(board.boxCells().count()),
        static_cast<std::uint64_t>(std::min(board.bombCells().count(), tuning::schedule::mostBombsCounted)),
        board.interior().count() <= tuning::schedule::smallBoardCells};
}

Schedule quickSchedule() {
    namespace quick = tuning::quick;
    return {.cacheBytes = quick::cacheBytes, .total = quick::total, .maxProof = quick::maxProof};
}

Schedule normalSchedule(const BoardSize& size) {
    namespace normal = tuning::normal;
    Schedule schedule{.cacheBytes = normal::cacheBytes,
                      .total = normal::total,
                      .beamPerTurn = normal::beamPerTurn(size.boxes, size.bombs),
                      .polish = normal::polish,
                      .errands = normal::errands,
                      .triesEarlyProof = size.isSmall || normal::hasFewObjects(size.boxes, size.bombs),
                      .minProof = normal::shortProof,
                      .maxProof = normal::shortProof};
    if (size.isSmall)
        schedule.minProof = schedule.maxProof = normal::proofOnSmallBoard;
    else if (normal::hasFewObjects(size.boxes, size.bombs))
        schedule.maxProof = normal::proofWithFewObjects;
    return schedule;
}

Schedule deepSchedule(const BoardSize& size) {
    namespace deep = tuning::deep;
    return {.lanes = maxLanes,
            .cacheBytes = deep::cacheBytes,
            .total = deep::total,
            .beam = deep::beam(size.boxes, size.bombs),
            .polish = deep::polish,
            .errands = deep::errands,
            .triesEarlyProof = true,
            .minProof = deep::minProof,
            .maxProof = deep::total + deep::overtime,
            .overtime = deep::overtime};
}

Schedule scheduleFor(Effort effort, const Board& board) {
    switch (effort) {
    case Effort::Quick: return quickSchedule();
    case Effort::Normal: return normalSchedule(sizeOf(board));
    case Effort::Deep: break;
    }
    return deepSchedule(sizeOf(board));
}

} // namespace

Schedule Schedule::nextRound() const {
    namespace rounds = tuning::rounds;
    const std::uint64_t work = std::clamp(beam * rounds::growth, rounds::shortestBeam, rounds::longestBeam);
    return {.lanes = maxLanes,
            .firstWidth = firstWidth,
            .cacheBytes = tuning::deep::cacheBytes,
            .total = total,
            .beam = work,
            .polish = rounds::polishPerBeam.of(work),
            .errands = rounds::errandsPerBeam.of(work),
            .triesEarlyProof = true,
            .minProof = work,
            .maxProof = rounds::maxProofPerBeam * work,
            .round = round + 1};
}

Schedule Schedule::fittedTo(std::size_t workspaceBytes) const {
    Schedule fitted = *this;
    fitted.lanes = workspaceBytes < tuning::schedule::leastBytesForLanes ? 1 : lanes;
    return fitted;
}

Schedule Schedule::of(const Budget& budget, const Board& board) {
    // Step 1. Take the effort's own figures for this board.
    Schedule schedule = scheduleFor(budget.effort, board);
    const BoardSize size = sizeOf(board);
    schedule.firstWidth = tuning::schedule::firstWidth(size.boxes, size.bombs);

    // Step 2. A budget that is given in work replaces them with fixed shares.
    if (budget.work != 0) {
        constexpr std::uint64_t mostWork = std::uint64_t{1}
                                           << 50; // So that sums and products cannot overflow.
        schedule.total = std::min(budget.work, mostWork);
        schedule.beam = tuning::schedule::beamShare.of(schedule.total);
        schedule.beamPerTurn = 0;
        schedule.errands = tuning::schedule::errandShare.of(schedule.total);
        schedule.triesEarlyProof =
            tuning::improvement::earlyBeamShare.of(schedule.beam) > tuning::improvement::leastEarlyBeam;
        schedule.polish = tuning::schedule::polishShare.of(schedule.total);
        schedule.minProof = tuning::schedule::minProofShare.of(schedule.total);
        schedule.maxProof = schedule.total;
        schedule.overtime = 0;
    }
    return schedule;
}

} // namespace sokoscope::planner
