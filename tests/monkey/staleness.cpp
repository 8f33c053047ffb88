#include "monkey/staleness.h"

#include "document/kept_plans.h"
#include "document/played_paths.h"
#include "features/designer/live_verdict.h"
#include "features/diagnosis/diagnoser.h"
#include "features/pairings/pairing_ranker.h"

#include <algorithm>

namespace sokoscope::test {

namespace {

bool isOnPresentMap(const Drive& drive, MapSession& session) {
    const std::optional<Board> board = judgedBoard(session);
    if (!board)
        return false;
    // A demonstration may show another start, and a line of the search has no return.
    if (drive.source() == DriveSource::Candidate || drive.source() == DriveSource::Trace)
        return drive.frames().start().exits.size() == board->exits.size();
    return drive.frames().start() == *board && drive.frames().returnRule() == session.document().returnRule();
}

bool answersPresentMap(const Request& request, const MapDocument& document) {
    return request.board == document.board() && request.returnRule == document.returnRule();
}

} // namespace

QString staleThingOf(MapSession& session) {
    const MapDocument& document = session.document();
    const Solved* solved = session.view().solved();
    if (solved && !answersPresentMap(solved->request, document))
        return "the result";
    if (!solved && !session.part<PairingRanker>().candidates().empty())
        return "the pairings";

    const Drive* drive = session.view().drive();
    if (drive && !isOnPresentMap(*drive, session))
        return "the drive " + drive->name();
    const Playhead& playhead = session.playhead();
    if (playhead.position() < 0 || playhead.position() > playhead.length() ||
        playhead.length() != (drive ? drive->length() : 0))
        return "the playhead";
    if (!drive && !solved && !session.part<Diagnoser>().remarks().isEmpty())
        return "the diagnosis";

    const LiveVerdict& live = session.part<LiveVerdict>();
    const Verdict& verdict = live.verdict();
    if (live.isStale() ? !live.isRunning()
                       : verdict.grid != document.grid() ||
                             (verdict.trial && !answersPresentMap(verdict.trial->request, document)))
        return "the verdict";

    const KeptPlans& kept = session.part<KeptPlans>();
    if (std::ssize(kept.drives()) != (document.board() ? kept.plans().size() : 0) ||
        !std::ranges::all_of(
            kept.drives(), [&](const Drive& each) { return each.frames().start() == judgedBoard(session); }))
        return "the kept plans";
    return {};
}

} // namespace sokoscope::test
