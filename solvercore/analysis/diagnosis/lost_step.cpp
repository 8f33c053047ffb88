#include "analysis/diagnosis/lost_step.h"

#include "planner/planner.h"

#include <set>

namespace sokoscope {

namespace {

std::vector<Cell> placesOfPieces(const Board& board) {
    std::vector<Cell> cells{board.car};
    for (const Target& box : board.boxes)
        cells.push_back(box.cell);
    for (const Bomb& bomb : board.bombs)
        cells.push_back(bomb.cell);
    return cells;
}

/// The named rules need not be monotone along a path, so every push is tried.
std::optional<LostPosition> firstNamedDeadlock(const Frames& frames, std::span<const int> steps,
                                               const Host& host) {
    // A long path that is not lost keeps coming back to the same few positions.
    std::set<std::vector<Cell>> tried;
    for (const int step : steps) {
        if (host.stop && host.stop->shouldStop())
            break;
        const Board board = frames.boardAt(step);
        if (const StepEvent& event = frames.at(step).event; event.blast || event.exit)
            tried.clear();
        if (!tried.insert(placesOfPieces(board)).second)
            continue;
        if (const std::optional<Reason> reason = findDeadlock(board))
            return LostPosition{step, *reason};
    }
    return std::nullopt;
}

} // namespace

std::vector<int> decisiveSteps(const Frames& frames) {
    std::vector<int> steps{0};
    for (int step = 1; step <= frames.lastStep(); ++step)
        if (frames.at(step).pushed())
            steps.push_back(step);
    return steps;
}

Winnability winnabilityOf(const Frames& frames, const Budget& budget, const Host& host) {
    if (frames.end().allDelivered())
        return {.winnable = true};
    std::vector<int> steps = decisiveSteps(frames);
    const std::optional<LostPosition> named = firstNamedDeadlock(frames, steps, host);
    if (named)
        std::erase_if(steps, [&](int step) { return step >= named->step; });

    // A lost position stays lost, so bisect. The last one goes first: it is most often winnable.
    std::optional<LostPosition> lost = named;
    bool winnableBefore = true;
    std::uint64_t work = 0;
    int low = 0;
    int high = static_cast<int>(steps.size());
    for (int probe = high - 1; low < high; probe = (low + high) / 2) {
        const Solvability answer = decideSolvable(frames.boardAt(steps[probe]), budget, host);
        work += answer.work;
        if (answer.status == Status::Unsolvable) {
            lost = {steps[probe], answer.reason.value_or(Reason{ReasonCode::SearchExhausted})};
            high = probe;
        } else {
            winnableBefore = answer.status == Status::Solved;
            low = probe + 1;
        }
    }
    if (!lost)
        return {.winnable = winnableBefore, .work = work};
    return {.firstLost = FirstLostStep{*lost, winnableBefore,
                                       named && named->step != lost->step ? named : std::nullopt},
            .work = work};
}

} // namespace sokoscope
