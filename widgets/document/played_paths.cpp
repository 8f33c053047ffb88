#include "document/played_paths.h"

#include "analysis/diagnosis/reads.h"
#include "planner/labels.h"

namespace sokoscope {

std::optional<Board> judgedBoard(MapSession& session) {
    const std::optional<Board>& board = session.document().board();
    return board ? std::optional(recoverLabels(*board).board) : std::nullopt;
}

PlayedPath playOnMap(MapSession& session, PathSource source, const QString& name, const std::string& path,
                     int routeSteps, std::vector<Leg> legs) {
    const Board start = judgedBoard(session).value_or(Board());
    std::optional<Recognition> recognition;
    if (routeSteps > 0 && routeSteps <= maxPlannedSteps)
        recognition = asRoute({start, path.substr(0, routeSteps)}, session.solver().options().scan);
    return {source, name, start, path, session.document().returnRule(), recognition, std::move(legs)};
}

std::optional<Request> requestBehindShownPath(MapSession& session) {
    std::optional<Request> request = session.solver().request();
    const PlayedPath* played = session.view().playedPath();
    if (!request || !played)
        return request;
    if (const Request* asked = played->request()) {
        const Budget budget = request->budget;
        request = *asked;
        request->budget = budget;
        return request;
    }
    if (played->frames().start() != judgedBoard(session))
        request->board = played->frames().start();
    request->returnRule = played->frames().returnRule();
    request->scan = played->recognition() ? std::optional(session.solver().options().scan) : std::nullopt;
    return request;
}

int routeStepsOf(const PlayedPath& played) {
    return played.recognition() ? played.recognition()->path.size() : 0;
}

} // namespace sokoscope
