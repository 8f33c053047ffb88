#include "analysis/design/fairness.h"

namespace sokoscope {

FairnessSummary::FairnessSummary(std::span<const Trial> trials) {
    for (const Trial& trial : trials) {
        if (trial.result.status == Status::Solved)
            ++byTurns[trial.result.cost().turns];
        else
            ++(trial.result.status == Status::Unsolvable ? unsolvable : unknown);
        stranded += isStranded(trial);
    }
}

int FairnessSummary::solved() const {
    int count = 0;
    for (const auto& [turns, labellings] : byTurns)
        count += labellings;
    return count;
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
