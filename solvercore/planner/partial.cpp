// The mission where not every box can be delivered: read what can be read, and deliver what pays.

#include "planner/delivery/box_choice.h"
#include "planner/mission.h"
#include "planner/planner.h"
#include "planner/recognition/recognition.h"

namespace sokoscope {

using namespace planner;

namespace {

/// A route that reads all it can. Each try gives up the targets that the last one could not reach.
std::optional<Recognition> routeToWhatCanBeRead(Request request, Arena arena, Monitor& monitor) {
    ScanOptions& scan = *request.scan;
    scan.skip = SkipRule::None;
    for (Result result;; result = {}) {
        findRecognition(request, request.budget.work, arena, monitor, result);
        if (result.recognition || result.reason->code != ReasonCode::TargetsUnreachable)
            return result.recognition;
        const ScanOptions before = scan;
        scan.boxesLeftUnread |= result.reason->boxes;
        scan.exitsLeftUnread |= result.reason->exits;
        if (scan == before)
            return std::nullopt;
    }
}

} // namespace

std::optional<PartialPlan> planPartial(const Request& request, const Result& result,
                                       const ContestRules& rules, const Host& host) {
    // The observer has seen the solve, and these plans are no improvements on it.
    Monitor monitor({host.workspace, host.stop, nullptr, host.threads});
    const Arena arena(host.workspace);
    Request rest{.board = request.board,
                 .returnRule = request.returnRule,
                 .scan = request.scan,
                 .ranking = request.ranking,
                 .budget = {request.budget.effort, request.budget.work}};
    if (recoverLabels(request.board).rescan)
        return std::nullopt;

    // Step 1. Keep the solve's route, which knew no labels. If it found none, read what can be read.
    PartialPlan partial{result.recognition};
    if (request.scan && !partial.recognition &&
        !(partial.recognition = routeToWhatCanBeRead(rest, arena, monitor)))
        return std::nullopt;

    // Step 2. Recover what labels can be. If too many are unread, the plan does without those targets.
    const RecoveredLabels start = planningStart(request, partial.recognition);
    rest.board = start.board;
    const auto unread = [&](const auto& targets) {
        return start.rescan ? bearersOf(Label::unread(), targets) : NumberSet();
    };
    const NumberSet unreadBoxes = unread(start.board.boxes);
    const NumberSet unreadExits = unread(start.board.exits);
    if (start.rescan)
        rest.board = recoverLabels(partial.recognition->end).board;

    // Step 3. Choose the boxes. The score is in seconds, whatever the objective.
    rest.ranking.objective = Objective::Time;
    const std::optional<Plan> plan = planBestScore(rest, unreadBoxes, unreadExits, rules, arena, monitor);
    if (!plan)
        return std::nullopt;
    partial.plan = *plan;
    for (int box = 0; box < rest.board.boxes.size(); ++box)
        partial.givenUp[box] = rest.board.boxes[box].present && !plan->pairing[box];
    partial.delivered = rest.board.boxes.size() - partial.boxesLeft();
    return partial;
}

} // namespace sokoscope
