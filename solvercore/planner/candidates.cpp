// Pairing candidates for a whole mission: they are planned from where recognition ended, but judged by the
// start map.

#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/delivery/pairing_ranker.h"
#include "planner/mission.h"
#include "planner/planner.h"

namespace sokoscope {

using namespace planner;

namespace {

/// `Unsolvable` speaks of the start map, but candidates are planned from the route's end with the labels
/// read.
void withdrawProof(Candidate& candidate, const Board& start, bool routePushed, const RecoveredLabels& read) {
    if (read.unknownPair) {
        candidate.status = Status::NeedsRescan;
        candidate.reason =
            reasonNaming(ReasonCode::TooManyUnread, read.board, read.inferredBoxes, read.inferredExits);
        return;
    }
    const auto isLostAtStart = [&] {
        return firstDeadlock(Problem(recoverLabels(start).board, {}, candidate.pairing)).has_value();
    };
    if (routePushed && candidate.reason && !isLostAtStart()) {
        candidate.status = Status::GaveUp;
        candidate.reason->code = ReasonCode::RecognitionSpoiled;
    }
}

} // namespace

int rankPairings(const Request& request, const Result& result, const Host& host, std::span<Candidate> best) {
    if (request.scan && !result.recognition)
        return 0;
    const RecoveredLabels read = planningStart(request, result.recognition);
    if (result.status == Status::NeedsRescan || findPinMismatch(read.board, request.pins))
        return 0;
    Request planning = request;
    planning.board = read.board;
    // These are side searches: their plans are no improvements on the one that the observer has seen.
    const int count =
        findBestPairings(planning, result.plan, {host.workspace, host.stop, nullptr, host.threads}, best);
    for (Candidate& candidate : best.first(count))
        if (candidate.status == Status::Unsolvable)
            withdrawProof(candidate, request.board, routePushes(result), read);
    return count;
}

} // namespace sokoscope
