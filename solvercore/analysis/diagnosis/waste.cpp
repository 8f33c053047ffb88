#include "analysis/diagnosis/waste.h"

#include <deque>
#include <map>

namespace sokoscope {

namespace {

constexpr int maxWasteSolves = 48;
constexpr int leastWasteMs = 50; // Less would be shown as 0.0 s.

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

WasteReport findWaste(const Frames& frames, int from, const Budget& budget, const Host& host,
                      const RobotProfile& robot) {
    const std::vector<int> ends = stretchEnds(frames, from);
    const int last = static_cast<int>(ends.size()) - 1;
    const Replay& played = frames.outcome();
    const Ranking ranking{robot.isMecanum() ? Objective::Time : Objective::Turns, robot};

    // The best whole plan known that follows theirs up to each end. What suits a later end suits all before.
    std::map<int, Completion> best{
        {last, {frames.lastStep(), givenPathOf(frames), played.cost, !played.fault}}};
    const auto probe = [&](int end) {
        best.emplace(end, best.lower_bound(end)->second);
        // A deep search for each of dozens of stretches would take many minutes.
        const Budget share = end == 0 ? budget : Budget{std::min(budget.effort, Effort::Normal)};
        const std::optional<Completion> found = completeFrom(frames, ends[end], ranking, share, host);
        if (!found || (!found->wins && !played.fault))
            return;
        for (auto& [earlier, known] : best)
            if (earlier <= end && ranking.isBetter(found->cost, known.cost))
                known = *found;
    };
    const auto millisecondsLost = [&](int left, int right) {
        return best[right].cost.milliseconds(robot) - best[left].cost.milliseconds(robot);
    };
    const auto turnsLost = [&](int left, int right) {
        return best[right].cost.turns - best[left].cost.turns;
    };
    const auto loses = [&](int left, int right) {
        return robot.isMecanum() ? millisecondsLost(left, right) >= leastWasteMs : turnsLost(left, right) > 0;
    };

    probe(0);
    std::deque<std::pair<int, int>> spans{{0, last}};
    for (; !spans.empty() && std::ssize(best) < maxWasteSolves; spans.pop_front()) {
        const auto [left, right] = spans.front();
        if (right - left < 2 || !loses(left, right))
            continue;
        const int middle = (left + right) / 2;
        probe(middle);
        spans.insert(spans.end(), {{left, middle}, {middle, right}});
    }

    WasteReport report{best[0]};
    int left = 0;
    for (const auto& [right, completion] : best) {
        if (loses(left, right))
            report.wastes.push_back({ends[left] + 1, ends[right], turnsLost(left, right),
                                     millisecondsLost(left, right), best[left].path});
        left = right;
    }
    return report;
}

} // namespace sokoscope
