#include "document/played_paths.h"

#include "analysis/diagnosis/reads.h"
#include "planner/labels.h"

namespace sokoscope {

std::optional<Board> judgedBoard(MapSession& session) {
    const std::optional<Board>& board = session.document().board();
    return board ? std::optional(recoverLabels(*board).board) : std::nullopt;
}

PlayedPath playOnMap(MapSession& session, PathSource source, const QString& name, const std::string& path,
                     int routeSteps) {
    const Board start = judgedBoard(session).value_or(Board());
    std::optional<Recognition> recognition;
    if (routeSteps > 0 && routeSteps <= maxPlannedSteps) {
        const Frames route(start, path.substr(0, routeSteps));
        recognition = Recognition{.end = route.end(), .cost = route.outcome().cost};
        recognition->path.append(route.path());
        for (const Stop& stop : readsOf(route, session.solver().options().scan).stops)
            recognition->stops.push_back(stop);
    }
    return {source, name, start, path, session.document().returnRule(), recognition};
}

int routeStepsOf(const PlayedPath& played) {
    return played.recognition() ? played.recognition()->path.size() : 0;
}

} // namespace sokoscope
