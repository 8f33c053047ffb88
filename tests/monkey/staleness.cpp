#include "monkey/staleness.h"

#include "document/kept_plans.h"
#include "document/played_paths.h"
#include "features/designer/live_verdict.h"
#include "features/diagnosis/diagnoser.h"
#include "features/pairings/pairing_ranker.h"

#include <algorithm>

namespace sokoscope::test {

namespace {

bool isOnPresentMap(const PlayedPath& played, MapSession& session) {
    const std::optional<Board> board = judgedBoard(session);
    if (!board)
        return false;
    // A demonstration may show another start, and a line of the search has no return.
    if (played.source() == PathSource::Candidate || played.source() == PathSource::Trace)
        return played.frames().start().exits.size() == board->exits.size();
    return played.frames().start() == *board && played.frames().returnRule() == session.returnRule();
}

bool answersPresentMap(const Request& request, MapSession& session) {
    return request.board == session.document().board() && request.returnRule == session.returnRule();
}

} // namespace

QString staleThingOf(MapSession& session) {
    const MapDocument& document = session.document();
    const Solved* solved = session.view().solved();
    if (solved && !answersPresentMap(solved->request, session))
        return "the result";
    if (!solved && !session.part<PairingRanker>().candidates().empty())
        return "the pairings";

    const PlayedPath* played = session.view().playedPath();
    if (played && !isOnPresentMap(*played, session))
        return "the drive " + played->name();
    const Playhead& playhead = session.playhead();
    if (playhead.position() < 0 || playhead.position() > playhead.length() ||
        playhead.length() != (played ? played->length() : 0))
        return "the playhead";
    if (!played && !solved && !session.part<Diagnoser>().remarks().isEmpty())
        return "the diagnosis";

    const LiveVerdict& live = session.part<LiveVerdict>();
    const CheckReport& verdict = live.verdict();
    if (live.isStale() ? !live.isRunning()
                       : verdict.grid != document.grid() ||
                             (verdict.trial && !answersPresentMap(verdict.trial->request, session)))
        return "the verdict";

    const KeptPlans& kept = session.part<KeptPlans>();
    if (std::ssize(kept.playedPaths()) != (document.board() ? kept.plans().size() : 0) ||
        !std::ranges::all_of(kept.playedPaths(), [&](const PlayedPath& each) {
            return each.frames().start() == judgedBoard(session);
        }))
        return "the kept plans";
    return {};
}

} // namespace sokoscope::test
