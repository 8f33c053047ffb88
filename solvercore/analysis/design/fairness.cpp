#include "analysis/design/fairness.h"

#include <algorithm>

namespace sokoscope {

FairnessSummary::FairnessSummary(std::span<const Trial> trials) {
    for (const Trial& trial : trials) {
        if (trial.result.status == Status::Solved) {
            ++byTurns[trial.result.cost().turns];
            seconds.push_back(secondsOf(trial));
            totalCost = totalCost + trial.result.cost();
        } else {
            ++(trial.result.status == Status::Unsolvable ? unsolvable : unknown);
        }
        stranded += isStranded(trial);
    }
    std::ranges::sort(seconds);
}

int FairnessSummary::solved() const {
    int count = 0;
    for (const auto& [turns, labellings] : byTurns)
        count += labellings;
    return count;
}

TimeSplit FairnessSummary::meanTime(const RobotProfile& robot) const {
    const TimeSplit sum = totalCost.split(robot);
    const int count = std::max(1, solved());
    return {sum.driving / count, sum.stopping / count, sum.turning / count, sum.reading / count,
            sum.blasting / count};
}

Bitboard blamedCells(std::span<const Trial> trials) {
    Bitboard cells;
    for (const Trial& trial : trials)
        if (trial.result.status == Status::Unsolvable && trial.result.reason)
            cells |= trial.result.reason->cells;
    return cells;
}

double secondsOf(const Trial& trial) {
    return trial.result.cost().seconds(trial.request.ranking.robot);
}

bool isStranded(const Trial& trial) {
    return trial.request.returnRule.home && trial.result.plan && !trial.result.plan->returned;
}

} // namespace sokoscope
