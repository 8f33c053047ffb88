#include "analysis/diagnosis/spoiled.h"

#include "analysis/design/labellings.h"
#include "planner/planner.h"

#include <algorithm>

namespace sokoscope {

namespace {

/// About a second of a desktop core.
constexpr std::uint64_t workPerSecond = 100'000'000;
constexpr std::uint64_t workPerReport = workPerSecond / 5;

/// Adds one labelling's outcome to the audit. Returns the work done.
std::uint64_t auditOne(const Board& start, const std::string& route, const Budget& budget, const Host& host,
                       LabellingAudit& audit) {
    ++audit.checked;
    const Frames played(start, route);
    const Winnability winnability = winnabilityOf(played, budget, host);
    if (!winnability.firstLost) {
        if (played.illegalEvent() && winnability.winnable)
            audit.spoiled.push_back({start, played.lastStep() + 1});
        audit.undecided += winnability.winnable ? 0 : 1;
        return winnability.work;
    }
    if (winnability.firstLost->step == 0)
        return winnability.work;
    const Solvability before =
        winnability.firstLost->exact ? Solvability{Status::Solved} : decideSolvable(start, budget, host);
    if (before.status == Status::Solved)
        audit.spoiled.push_back({start, winnability.firstLost->step});
    else
        ++audit.undecided;
    return winnability.work + before.work;
}

} // namespace

AuditLimits AuditLimits::of(Effort effort) {
    constexpr std::array<std::uint64_t, 3> seconds{2, 4, 60};
    return {{effort == Effort::Deep ? Effort::Normal : Effort::Quick},
            seconds[static_cast<std::size_t>(effort)] * workPerSecond};
}

LabellingAudit auditLabellings(const Frames& frames, int routeEnd, const AuditLimits& limits,
                               const Host& host, const std::function<void(const LabellingAudit&)>& progress) {
    LabellingAudit audit{.total = labellingCount(frames.start().boxes.size())};
    const std::string route = frames.path().substr(0, routeEnd);
    if (decisiveSteps(Frames(frames.start(), route)).size() == 1) {
        audit.checked = audit.total;
        return audit;
    }

    // They are tried in a mixed order, so that an audit which is cut short is still a fair sample.
    const std::vector<Board> inOrder = labellingsOf(frames.start());
    std::vector<Board> mixed = inOrder;
    Random(0).shuffle(mixed);
    std::uint64_t work = 0;
    for (const Board& start : mixed) {
        audit.cutShort = work >= limits.totalWork || (host.stop && host.stop->shouldStop());
        if (audit.cutShort)
            break;
        const std::uint64_t reports = work / workPerReport;
        work += auditOne(start, route, limits.each, host, audit);
        if (progress && work / workPerReport > reports)
            progress(audit);
    }
    std::ranges::sort(audit.spoiled, {}, [&](const SpoiledLabelling& spoiled) {
        return std::ranges::find(inOrder, spoiled.start);
    });
    return audit;
}

} // namespace sokoscope
