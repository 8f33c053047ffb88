#include "planner/mission.h"

#include "planner/delivery/delivery.h"
#include "planner/planner.h"
#include "planner/recognition/recognition.h"

namespace sokoscope {

using namespace planner;

namespace {

std::uint64_t verdictWork(const Budget& budget) {
    constexpr std::array<std::uint64_t, 3> byEffort{1'000'000, 20'000'000, 200'000'000};
    return budget.work != 0 ? budget.work / 4 + 1 : byEffort[static_cast<std::size_t>(budget.effort)];
}

/// A proof that the start map has no plan, whatever label an unknown pair may have.
std::optional<Reason> disproveStart(const Request& request, Arena arena, Monitor& monitor) {
    RecoveredLabels start = recoverLabels(request.board);
    if (start.rescan)
        return std::nullopt;
    // Sharing a label gives the pair more exits to go to but fewer to cross, so each case needs its own
    // proof.
    FixedVector<Label, maxBoxes + 1> guesses;
    for (int digit = 0; guesses.empty(); ++digit)
        if (std::none_of(
                start.board.boxes.begin(), start.board.boxes.end(),
                [&](const Target& box) { return box.present && box.label == Label::digit(digit); }) ||
            !start.unknownPair)
            guesses.push_back(Label::digit(digit));
    for (const Target& box : start.board.boxes)
        if (start.unknownPair && box.present && !box.label.isUnread())
            guesses.push_back(box.label);

    std::optional<Reason> proof;
    for (const Label& guess : guesses) {
        for (int number = 0; start.unknownPair && number < start.board.boxes.size(); ++number) {
            if (start.inferredBoxes[number])
                start.board.boxes[number].label = guess;
            if (start.inferredExits[number])
                start.board.exits[number].label = guess;
        }
        const Solvability verdict = decideSolvableWithin(
            start.board, verdictWork(request.budget) / guesses.size() + 1, arena, monitor);
        if (verdict.status != Status::Unsolvable)
            return std::nullopt;
        proof = proof ? proof : verdict.reason;
    }
    return proof;
}

/// Recognition found no route. Its own reason stays, unless the map is lost for another.
void judgeUnread(const Request& request, Arena arena, Monitor& monitor, Result& result) {
    if (!result.reason || result.reason->code != ReasonCode::TargetsUnreachable)
        return;
    const std::optional<Reason> proof = disproveStart(request, arena, monitor);
    if (!proof)
        return;
    result.status = Status::Unsolvable;
    if ((proof->cells & result.reason->cells).none() && proof->code != ReasonCode::SearchExhausted)
        result.reason = proof;
}

/// A proof about the board after pushes, or about a pair kept apart from the rest, is none about the start
/// map.
void judgeUnplanned(const Request& request, const RecoveredLabels& start, Arena arena, Monitor& monitor,
                    Result& result) {
    if (result.status != Status::Unsolvable || !result.reason)
        return;
    const bool mismatch = result.reason->code == ReasonCode::PinMismatch;
    const bool pinsUnknownPair = start.unknownPair && ((result.reason->boxes & start.inferredBoxes).any() ||
                                                       (result.reason->exits & start.inferredExits).any());
    const bool moved = !mismatch && routePushes(result);
    if (mismatch ? !pinsUnknownPair : !moved && !start.unknownPair)
        return;
    if (const std::optional<Reason> proof = disproveStart(request, arena, monitor)) {
        result.reason = proof;
    } else if (moved) {
        result.status = Status::GaveUp;
        result.reason->code = ReasonCode::RecognitionSpoiled;
    } else {
        result.status = Status::NeedsRescan;
        result.reason =
            reasonNaming(ReasonCode::TooManyUnread, start.board, start.inferredBoxes, start.inferredExits);
    }
}

void planAfterRecognition(const Request& request, Arena arena, Monitor& monitor, Result& result) {
    const RecoveredLabels start = planningStart(request, result.recognition);
    if (start.rescan) {
        result.status = Status::NeedsRescan;
        result.reason = start.rescan;
        return;
    }
    Request rest = request;
    rest.board = start.board;
    rest.scan.reset();
    if (rest.budget.work != 0)
        rest.budget.work -= std::min(monitor.work(), rest.budget.work / 2);
    const Result planned = planDelivery(rest, arena, monitor);
    result.status = planned.status;
    result.reason = planned.reason;
    result.plan = planned.plan;
    judgeUnplanned(request, start, arena, monitor, result);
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
    const Arena arena(host.workspace);
    Monitor monitor(host);
    Result result;
    if (request.scan)
        findRecognition(request, (request.budget.work + 1) / 2, arena, monitor, result);
    if (request.scan && !result.recognition)
        judgeUnread(request, arena, monitor, result);
    else
        planAfterRecognition(request, arena, monitor, result);
    result.work = monitor.work();
    return result;
}

} // namespace sokoscope
