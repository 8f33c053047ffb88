// The whole mission: read the labels, then plan. Most of this file guards one promise: `Unsolvable` always
// speaks of the start map, although the plan is searched from where recognition ended.

#include "planner/mission.h"

#include "planner/common/own_frame.h"
#include "planner/delivery/delivery.h"
#include "planner/delivery/tuning.h"
#include "planner/planner.h"
#include "planner/recognition/recognition.h"

namespace sokoscope {

using namespace planner;

namespace {

std::uint64_t disproofWork(const Budget& budget) {
    return budget.work != 0 ? tuning::mission::disproofShare.of(budget.work) + 1
                            : tuning::mission::disproofWork[static_cast<std::size_t>(budget.effort)];
}

/// The labels that an unknown pair may have: one of its own, or that of any other box. Sharing a label gives
/// the pair more exits to go to but fewer to cross, so each case needs its own proof.
FixedVector<Label, maxBoxes + 1> guessesForUnknownPair(const RecoveredLabels& start) {
    int unusedDigit = 0;
    while (start.unknownPair && bearersOf(Label::digit(unusedDigit), start.board.boxes).any())
        ++unusedDigit;
    FixedVector<Label, maxBoxes + 1> guesses;
    guesses.push_back(Label::digit(unusedDigit));
    for (const Target& box : start.board.boxes)
        if (start.unknownPair && box.present && !box.label.isUnread())
            guesses.push_back(box.label);
    return guesses;
}

void labelUnknownPair(RecoveredLabels& start, const Label& label) {
    for (int number = 0; number < start.board.boxes.size(); ++number) {
        if (start.inferredBoxes[number])
            start.board.boxes[number].label = label;
        if (start.inferredExits[number])
            start.board.exits[number].label = label;
    }
}

/// A proof that the start map has no plan under the constraints, whatever label an unknown pair may have.
SOKOSCOPE_OWN_FRAME std::optional<Reason> disproveStart(const Request& request, Arena arena,
                                                        Monitor& monitor) {
    RecoveredLabels start = recoverLabels(request.board);
    if (start.rescan)
        return std::nullopt;
    const auto guesses = guessesForUnknownPair(start);
    std::optional<Reason> proof;
    for (const Label& guess : guesses) {
        if (start.unknownPair)
            labelUnknownPair(start, guess);
        const Solvability verdict =
            decideSolvableWithin(start.board, disproofWork(request.budget) / guesses.size() + 1, arena,
                                 monitor, request.constraints);
        if (verdict.status != Status::Unsolvable)
            return std::nullopt;
        proof = proof && verdict.reason->code != ReasonCode::ConstraintsUnmet ? proof : verdict.reason;
    }
    return proof;
}

/// Recognition found no route. Its own reason stays, unless the map is proved to have no plan anyway.
void judgeUnread(const Request& request, Arena arena, Monitor& monitor, Result& result) {
    if (!result.reason || result.reason->code != ReasonCode::TargetsUnreachable)
        return;
    if (const std::optional<Reason> proof = disproveStart(request, arena, monitor)) {
        result.status = Status::Unsolvable;
        result.reason = proof;
    }
}

/// Why a proof that planning found may not hold for the start map.
enum class ProofGap : std::uint8_t {
    None,
    RoutePushed, ///< It is about the board that the route's pushes left.
    UnknownPair, ///< It keeps a pair apart from the rest, which their true label may not demand.
};

ProofGap gapInProof(const Reason& proof, const RecoveredLabels& start, bool routePushed) {
    // Pins are about labels only, so it does not matter where the route left the objects.
    if (proof.code == ReasonCode::PinMismatch) {
        const bool namesInferredTarget =
            (proof.boxes & start.inferredBoxes).any() || (proof.exits & start.inferredExits).any();
        return start.unknownPair && namesInferredTarget ? ProofGap::UnknownPair : ProofGap::None;
    }
    if (routePushed)
        return ProofGap::RoutePushed;
    return start.unknownPair ? ProofGap::UnknownPair : ProofGap::None;
}

/// Keeps `Unsolvable` only with a proof about the start map.
void judgeUnplanned(const Request& request, const RecoveredLabels& start, Arena arena, Monitor& monitor,
                    Result& result) {
    if (result.status != Status::Unsolvable || !result.reason)
        return;
    const ProofGap gap = gapInProof(*result.reason, start, routePushes(result));
    if (gap == ProofGap::None)
        return;
    if (const std::optional<Reason> proof = disproveStart(request, arena, monitor)) {
        result.reason = proof;
    } else if (gap == ProofGap::RoutePushed) {
        result.status = Status::GaveUp;
        result.reason->code = ReasonCode::RecognitionSpoiled;
    } else {
        result.status = Status::NeedsRescan;
        result.reason =
            reasonNaming(ReasonCode::TooManyUnread, start.board, start.inferredBoxes, start.inferredExits);
    }
}

SOKOSCOPE_OWN_FRAME void planAfterRecognition(const Request& request, Arena arena, Monitor& monitor,
                                              Result& result) {
    // Step 2. Recover the labels that were not read. Never guess.
    const RecoveredLabels start = planningStart(request, result.recognition);
    if (start.rescan) {
        result.status = Status::NeedsRescan;
        result.reason = start.rescan;
        return;
    }

    // Step 3. Plan from where the route ended, with the work that it left.
    Request rest = request;
    rest.board = start.board;
    rest.scan.reset();
    if (rest.budget.work != 0)
        rest.budget.work -= std::min(monitor.work(), tuning::mission::recognitionShare.of(rest.budget.work));
    planDelivery(rest, arena, monitor, result);

    // Step 4. If planning proved a loss, check that the proof holds for the start map.
    judgeUnplanned(request, start, arena, monitor, result);
}

void solveOnce(const Request& request, const Host& host, Result& result) {
    const Arena arena(host.workspace);
    Monitor monitor(host);
    // Step 1. Find the route that reads the labels, if one is asked for. Steps 2 to 4 are in
    // planAfterRecognition.
    if (request.scan)
        findRecognition(request, tuning::mission::recognitionShare.of(request.budget.work + 1), arena,
                        monitor, result);
    if (request.scan && !result.recognition)
        judgeUnread(request, arena, monitor, result);
    else
        planAfterRecognition(request, arena, monitor, result);
    assert(result.plan.has_value() == (result.status == Status::Solved));
    assert(result.plan.has_value() != result.reason.has_value());
    result.work = monitor.work();
}

/// Only a stop before the first plan may change the route. To choose between two by their plans would be to
/// look at the labels.
bool standInIsBetter(const Result& standIn, const Result& result, const Ranking& ranking) {
    if (!standIn.plan || !standIn.recognition)
        return false;
    if (!result.plan)
        return result.reason && result.reason->code == ReasonCode::Cancelled;
    return result.recognition && result.recognition->path == standIn.recognition->path &&
           standIn.plan->returned >= result.plan->returned && ranking.isBetter(standIn.cost(), result.cost());
}

bool mayTakeLongToRead(const Request& request) {
    const Board& board = request.board;
    const bool hasFewObjects = (board.boxCells() | board.bombCells()).count() <= tuning::mission::fewObjects;
    return request.scan && request.budget.work == 0 &&
           (request.budget.effort == Effort::Deep || request.budget.untilStopped || !hasFewObjects);
}

/// Recognition can take long, and has no plan to show until it ends. So whole missions are first made at the
/// lower efforts, to stand in if the host says stop.
SOKOSCOPE_OWN_FRAME void solveWithStandIn(const Request& request, const Host& host, Result& result) {
    struct NotedStop final : StopSignal {
        StopSignal* stop = nullptr;
        bool hasCome = false;

        bool shouldStop() override { return hasCome = hasCome || stop->shouldStop(); }
    } stop;

    stop.stop = host.stop;
    Result standIn;
    Request lesser = request;
    for (const Effort effort : {Effort::Quick, Effort::Normal, Effort::Deep}) {
        const bool isLast = effort == request.budget.effort;
        lesser.budget = isLast ? request.budget : Budget{effort};
        result = Result();
        solveOnce(lesser, {host.workspace, &stop, isLast ? host.observer : nullptr, host.threads}, result);
        if (stop.hasCome && standInIsBetter(standIn, result, request.ranking))
            result = standIn;
        if (isLast || stop.hasCome)
            return;
        if (!result.plan || !result.recognition)
            continue;
        standIn = result;
        // Only deep effort takes so long that a plan in the meantime is worth a look.
        if (host.observer && request.budget.effort == Effort::Deep) {
            host.observer->recognised(*result.recognition);
            host.observer->improved(*result.plan);
        }
    }
}

} // namespace

bool routePushes(const Result& result) {
    return result.recognition &&
           std::any_of(result.recognition->path.begin(), result.recognition->path.end(),
                       [](char letter) { return Step::of(letter).value_or(Step{}).pushes; });
}

const Board& planStart(const Request& request, const Result& result) {
    return result.recognition ? result.recognition->end : request.board;
}

const Board& reasonBoard(const Request& request, const Result& result) {
    const bool provedOfTheMap = result.status == Status::Unsolvable && result.reason &&
                                result.reason->code != ReasonCode::PinMismatch;
    return provedOfTheMap ? request.board : planStart(request, result);
}

RecoveredLabels planningStart(const Request& request, const std::optional<Recognition>& recognition) {
    if (!recognition)
        return recoverLabels(request.board);
    // A skip must not hide that the map's own labels are at fault, or the plan would break the true rules.
    if (RecoveredLabels given = recoverLabels(recognition->end); given.rescan || !request.board.hasLabels())
        return given;
    Board read = recognition->end;
    for (const Stop& stop : recognition->stops)
        if (stop.skipped)
            (stop.kind == TargetKind::Box ? read.boxes : read.exits)[stop.number].label = Label::unread();
    return recoverLabels(read);
}

Result recognise(const Request& request, const Host& host) {
    Monitor monitor(host);
    Result result;
    findRecognition(request, request.budget.work, Arena(host.workspace), monitor, result);
    result.status = result.recognition ? Status::Solved : Status::GaveUp;
    result.work = monitor.work();
    return result;
}

Result solve(const Request& request, const Host& host) {
    Result result;
    if (!request.constraints.fit(request.board)) {
        result.status = Status::Unsolvable;
        result.reason = {ReasonCode::ConstraintsUnmet, request.constraints.wantedWalls()};
    } else if (host.stop && mayTakeLongToRead(request)) {
        solveWithStandIn(request, host, result);
    } else {
        solveOnce(request, host, result);
    }
    return result;
}

} // namespace sokoscope
