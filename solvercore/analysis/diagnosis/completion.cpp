#include "analysis/diagnosis/completion.h"

#include "planner/planner.h"

namespace sokoscope {

namespace {

Request requestFrom(const Frames& frames, int step, const Ranking& ranking, const Budget& budget) {
    return {.board = frames.boardAt(step),
            .returnRule = frames.returnRule(),
            .ranking = ranking,
            .budget = budget};
}

Completion completedWith(const Frames& frames, int step, const Plan& plan) {
    GivenPath path = continuedWith(frames, step, plan);
    const Frames played = path.playOn(frames.start(), frames.returnRule());
    return {step, std::move(path), played.outcome().cost, !played.outcome().fault, played.boxesLeft()};
}

} // namespace

std::optional<Completion> completeFrom(const Frames& frames, int step, const Ranking& ranking,
                                       const Budget& budget, const Host& host) {
    const Result result = solve(requestFrom(frames, step, ranking, budget), host);
    return result.plan ? std::optional(completedWith(frames, step, *result.plan)) : std::nullopt;
}

std::optional<Completion> completeForBestScore(const Frames& frames, const Ranking& ranking,
                                               const ContestRules& rules, const Budget& budget,
                                               const Host& host) {
    const int step = frames.lastStep();
    const std::optional<PartialPlan> partial =
        planPartial(requestFrom(frames, step, ranking, budget), {}, rules, host);
    return partial ? std::optional(completedWith(frames, step, partial->plan)) : std::nullopt;
}

std::optional<Completion> repair(const Frames& frames, const Winnability& winnability, const Ranking& ranking,
                                 const Budget& budget, const Host& host) {
    // The prefixes worth trying end just before a push, or with the last legal step.
    const int longest = winnability.firstLost ? winnability.firstLost->step - 1 : frames.lastStep();
    std::vector<int> ends;
    for (const int step : decisiveSteps(frames))
        if (step > 0 && step <= longest)
            ends.push_back(step - 1);
    if (longest >= 0)
        ends.push_back(longest);

    std::optional<Completion> best;
    int low = 0;
    int high = static_cast<int>(ends.size());
    for (int probe = high - 1; low < high; probe = (low + high) / 2) {
        std::optional<Completion> found = completeFrom(frames, ends[probe], ranking, budget, host);
        const bool wins = found && found->wins;
        if (wins || !best)
            best = std::move(found);
        if (wins)
            low = probe + 1;
        else
            high = probe;
    }
    return best;
}

} // namespace sokoscope
