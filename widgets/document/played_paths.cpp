#include "document/played_paths.h"

#include "analysis/diagnosis/reads.h"
#include "formats/paths/typed_path.h"
#include "planner/labels.h"

namespace sokoscope {

std::optional<Board> judgedBoard(MapSession& session) {
    const std::optional<Board>& board = session.document().board();
    return board ? std::optional(recoverLabels(*board).board) : std::nullopt;
}

PlayedPath playOnBoard(MapSession& session, const Board& start, PathSource source, const QString& name,
                       const GivenPath& path) {
    const SolveOptions& options = session.solver().options();
    std::optional<Recognition> recognition;
    if ((path.routeSteps > 0 || !path.reads.empty()) && path.routeSteps <= maxPlannedSteps)
        recognition = asRoute(path.firstSteps(path.routeSteps).playOn(start), options.scanOptions(),
                              options.ranking.robot);
    return {source, name, start, path.letters, session.returnRuleOn(start), recognition, path.legs};
}

PlayedPath playOnMap(MapSession& session, PathSource source, const QString& name, const GivenPath& path) {
    return playOnBoard(session, judgedBoard(session).value_or(Board()), source, name, path);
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
    request->scan =
        played->recognition() ? std::optional(session.solver().options().scanOptions()) : std::nullopt;
    return request;
}

GivenPath givenPathOf(const PlayedPath& played) {
    GivenPath given = givenPathOf(played.frames());
    given.routeSteps = played.recognition() ? played.recognition()->path.size() : 0;
    return given;
}

QString textOf(const PlayedPath& played) {
    return typedPath(played.frames().start().car, givenPathOf(played));
}

} // namespace sokoscope
