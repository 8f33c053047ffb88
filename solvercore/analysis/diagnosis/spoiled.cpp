#include "analysis/diagnosis/spoiled.h"

#include "analysis/design/labellings.h"
#include "planner/planner.h"

namespace sokoscope {

LabellingAudit auditLabellings(const Frames& frames, int routeEnd, const Budget& budget, const Host& host) {
    LabellingAudit audit{.total = labellingCount(frames.start().boxes.size())};
    const std::string route = frames.path().substr(0, routeEnd);
    if (decisiveSteps(Frames(frames.start(), route)).size() == 1) {
        audit.checked = audit.total;
        return audit;
    }
    for (const Board& start : labellingsOf(frames.start())) {
        if (host.stop && host.stop->shouldStop())
            break;
        ++audit.checked;
        const Frames played(start, route);
        const Winnability winnability = winnabilityOf(played, budget, host);
        if (!winnability.firstLost) {
            if (played.illegalEvent() && winnability.winnable)
                audit.spoiled.push_back({start, played.lastStep() + 1});
            audit.undecided += winnability.winnable ? 0 : 1;
        } else if (winnability.firstLost->step > 0) {
            if (winnability.firstLost->exact || decideSolvable(start, budget, host).status == Status::Solved)
                audit.spoiled.push_back({start, winnability.firstLost->step});
            else
                ++audit.undecided;
        }
    }
    return audit;
}

} // namespace sokoscope
