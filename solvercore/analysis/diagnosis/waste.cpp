#include "analysis/diagnosis/waste.h"

#include <deque>
#include <map>

namespace sokoscope {

namespace {

constexpr int maxWasteSolves = 48;

/// Where a run of pushes begins or ends, so that each stretch is one drive or one push.
std::vector<int> stretchEnds(const Frames& frames, int from) {
    std::vector<int> ends{from};
    for (int step = from + 1; step < frames.lastStep(); ++step)
        if (frames.at(step).pushed() != frames.at(step + 1).pushed())
            ends.push_back(step);
    if (frames.lastStep() > from)
        ends.push_back(frames.lastStep());
    return ends;
}

} // namespace

WasteReport findWaste(const Frames& frames, int from, const Budget& budget, const Host& host) {
    const std::vector<int> ends = stretchEnds(frames, from);
    const int last = static_cast<int>(ends.size()) - 1;
    const Replay played = replay(frames.start(), frames.path(), frames.returnRule());
    const Ranking byTurns;

    // The best whole plan known that follows theirs up to each end. What suits a later end suits all before.
    std::map<int, Completion> best{{last, {frames.lastStep(), frames.path(), played.cost, !played.fault}}};
    const auto probe = [&](int end) {
        best.emplace(end, best.lower_bound(end)->second);
        // A deep search for each of dozens of stretches would take many minutes.
        const Budget share = end == 0 ? budget : Budget{std::min(budget.effort, Effort::Normal)};
        const std::optional<Completion> found = completeFrom(frames, ends[end], byTurns, share, host);
        if (!found || (!found->wins && !played.fault))
            return;
        for (auto& [earlier, known] : best)
            if (earlier <= end && byTurns.isBetter(found->cost, known.cost))
                known = *found;
    };
    const auto turnsLost = [&](int left, int right) {
        return best[right].cost.turns - best[left].cost.turns;
    };

    probe(0);
    std::deque<std::pair<int, int>> spans{{0, last}};
    for (; !spans.empty() && std::ssize(best) < maxWasteSolves; spans.pop_front()) {
        const auto [left, right] = spans.front();
        if (right - left < 2 || turnsLost(left, right) == 0)
            continue;
        const int middle = (left + right) / 2;
        probe(middle);
        spans.insert(spans.end(), {{left, middle}, {middle, right}});
    }

    WasteReport report{best[0]};
    int left = 0;
    for (const auto& [right, completion] : best) {
        if (turnsLost(left, right) > 0)
            report.wastes.push_back({ends[left] + 1, ends[right], turnsLost(left, right), best[left].path});
        left = right;
    }
    return report;
}

} // namespace sokoscope
