#include "tasks/duel/map_answers.h"

#include "analysis/diagnosis/completion.h"
#include "analysis/diagnosis/reads.h"
#include "analysis/diagnosis/spoiled.h"
#include "analysis/whole_path.h"
#include "formats/maps/map_values.h"
#include "formats/maps/saved_plan.h"
#include "formats/paths/path_reader.h"
#include "text/cost_text.h"
#include "text/design/fairness_text.h"
#include "text/messages.h"

namespace sokoscope::duel {

namespace {

Request requestOf(const MapAnswers& answers, const DuelOptions& options) {
    const Board board = toBoard(answers.map.grid).value_or(Board{});
    return {.board = board,
            .returnRule = answers.map.returnSetting.ruleFor(board.car),
            .scan = options.scan,
            .ranking = options.ranking};
}

Flaw flawOfPath(PathFault fault, const Replay& played, const QString& output) {
    constexpr int ownVarieties = 1;
    QString message = describe(fault);
    if (fault == PathFault::BadCharacter)
        message = Duel::tr("It printed “%1”, in which step %2 is not one of U, D, L and R.")
                      .arg(excerpt(output.trimmed()), QString::number(played.cost.steps + 1));
    else if (!played.allStepsLegal())
        message = Duel::tr("Step %1: %2").arg(played.cost.steps + 1).arg(message);
    return {FindingKind::IllegalPath, ownVarieties + static_cast<int>(fault), message};
}

Flaw flawOfCost(const PathCost& theirs, const PathCost& ours, const Ranking& ranking) {
    QString message = Duel::tr("Your plan takes %1; Sokoscope's takes %2.")
                          .arg(turnsAndStepsText(theirs), turnsAndStepsText(ours));
    if (ranking.objective == Objective::Time)
        message = Duel::tr("Your plan takes %1 s; Sokoscope's takes %2 s.")
                      .arg(theirs.seconds(ranking.robot))
                      .arg(ours.seconds(ranking.robot));
    // Losing on the first figure is another failing than losing only the tie-break.
    const bool onFirstFigure =
        ranking.score(theirs) / Ranking::majorUnit != ranking.score(ours) / Ranking::majorUnit;
    return {FindingKind::Worse, onFirstFigure, message};
}

Flaw unreadable(const QString& output, const QString& why) {
    constexpr int longestQuote = 160;
    return {FindingKind::Unreadable, 0,
            Duel::tr("Sokoscope could not read the answer “%1”. %2")
                .arg(excerpt(output.trimmed(), longestQuote), why)
                .trimmed()};
}

/// A route must read enough before any delivery, and leave every labelling as solvable as it was.
std::optional<Flaw> flawOfRoute(const Frames& frames, const Reads& reads, const Host& host) {
    enum Variety : std::uint8_t { Unread, DeliversBlind, Spoils };

    if (!reads.complete)
        return Flaw{FindingKind::BadRoute, Unread,
                    Duel::tr("The route never reads %1.")
                        .arg(targetsText(frames.start(), reads.unreadBoxes, reads.unreadExits))};
    if (frames.boardAt(reads.routeEnd).boxCells().count() < frames.start().boxCells().count())
        return Flaw{FindingKind::BadRoute, DeliversBlind,
                    Duel::tr("It delivers a box before it has read enough labels.")};
    const LabellingAudit audit =
        auditLabellings(frames, reads.routeEnd, AuditLimits::of(Effort::Quick), host);
    if (audit.spoiled.empty())
        return std::nullopt;
    const SpoiledLabelling& first = audit.spoiled.front();
    return Flaw{FindingKind::BadRoute, Spoils,
                Duel::tr("With box labels %1 and exit labels %2, step %3 of the route loses a solvable map.")
                    .arg(labelsOf(first.start, TargetKind::Box).join(','),
                         labelsOf(first.start, TargetKind::Exit).join(','), QString::number(first.step))};
}

std::optional<Flaw> judgeCost(MapAnswers& answers, const PathCost& theirs, const DuelOptions& options) {
    answers.beatUs = !answers.ours || options.ranking.isBetter(theirs, answers.ourCost);
    if (options.reportsWorse && answers.ours && options.ranking.isBetter(answers.ourCost, theirs))
        return flawOfCost(theirs, answers.ourCost, options.ranking);
    return std::nullopt;
}

/// A route alone is judged by the whole drive that Sokoscope's planner can make of it.
std::optional<Flaw> judgeRouteAlone(MapAnswers& answers, const Frames& frames, const DuelOptions& options,
                                    const Host& host) {
    const std::optional<Completion> whole =
        completeFrom(frames, frames.lastStep(), options.ranking, {options.effort}, host);
    if (!whole || !whole->wins)
        return std::nullopt;
    std::optional<Flaw> flaw = judgeCost(answers, whole->cost, options);
    if (flaw)
        flaw->message = Duel::tr("Sokoscope's planner finished your route. %1").arg(flaw->message);
    return flaw;
}

std::optional<Flaw> judgePath(MapAnswers& answers, const PathReading& read, const DuelOptions& options,
                              SolveRunner& runner) {
    const Request request = requestOf(answers, options);
    const RobotProfile& robot = options.ranking.robot;
    const Reads reads =
        options.scan ? readsOf(read.given().playOn(request.board, request.returnRule), *options.scan, robot)
                     : Reads{};
    const GivenPath theirs{read.path, reads.complete ? reads.routeEnd : 0, read.legs,
                           reads.complete ? reads.stops : std::vector<Stop>()};
    const Frames frames = theirs.playOn(request.board, request.returnRule);
    const Replay& played = frames.outcome();
    answers.theirs = savedPlanOf(yourPlanName(), theirs, robot);
    if (read.cut && played.fault && played.allStepsLegal())
        return unreadable(answers.run.output, read.cut->message);

    if (options.scan && played.allStepsLegal()) {
        const Host host = runner.host(options.effort);
        if (std::optional<Flaw> flaw = flawOfRoute(frames, reads, host))
            return flaw;
        if (played.delivered == 0 && played.fault)
            return judgeRouteAlone(answers, frames, options, host);
    }
    return played.fault ? flawOfPath(*played.fault, played, answers.run.output)
                        : judgeCost(answers, played.cost, options);
}

std::optional<Flaw> judgeOutput(MapAnswers& answers, const DuelOptions& options, SolveRunner& runner) {
    const Request request = requestOf(answers, options);
    const QString& output = answers.run.output;
    const Expected<PathLog> log = PathLog::ofText(output, options.pathPattern);
    if (output.trimmed().isEmpty() || (!log && saysNoSolution(output))) {
        if (!answers.ours || answers.ours->path.empty())
            return std::nullopt;
        return Flaw{FindingKind::FalseNoSolution, 0,
                    Duel::tr("It found no solution, but there is one of %1.")
                        .arg(options.ranking.robot.isMecanum()
                                 ? secondsText(answers.ourCost.seconds(options.ranking.robot))
                                 : turnsText(answers.ourCost.turns))};
    }
    const Expected<PathReading> read =
        log ? log->read(request.board, request.returnRule, {frameOfInput(options.format), options.pathStyle})
            : log.failure();
    return read ? judgePath(answers, *read, options, runner) : unreadable(output, read.error());
}

} // namespace

PathFrame frameOfInput(MapFormat format) {
    return {format == MapFormat::Turned ? Orientation::TurnClockwise : Orientation::AsWritten,
            format == MapFormat::Borderless ? PathOrigin::Interior : PathOrigin::Border};
}

QString yourPlanName() {
    return Duel::tr("Your plan");
}

Grid withoutLabels(Grid grid) {
    for (const Cell cell : grid.area())
        grid.setLabel(cell, {});
    return grid;
}

Expected<MapAnswers> prepareMap(const Grid& grid, const DuelOptions& options) {
    MapAnswers answers{.map = {.grid = grid, .returnSetting = options.returnSetting}};
    const bool labelsFollowGrid = options.labelled && options.format == MapFormat::BareGrid &&
                                  !options.solver.command.mentions("box_labels");
    const Expected<QString> text =
        labelsFollowGrid ? exportMap({grid}, MapFormat::Document) : exportMap(answers.map, options.format);
    if (!text)
        return text.failure();
    answers.input = {*text,
                     mapFormats().at(static_cast<int>(options.format)).suffix,
                     {{"box_labels", labelList(grid, TargetKind::Box)},
                      {"exit_labels", labelList(grid, TargetKind::Exit)}}};
    return answers;
}

void askOurSolver(MapAnswers& answers, const DuelOptions& options, Effort effort, SolveRunner& runner) {
    Request request = requestOf(answers, options);
    request.budget.effort = effort;
    const Result result = runner.solve(request);
    answers.ours.reset();
    if (result.plan && (!request.returnRule.home || result.plan->returned))
        answers.ours = savedPlanOf(Duel::tr("Sokoscope's plan"),
                                   givenPathOf(wholeFrames(request, result.recognition, &*result.plan)),
                                   options.ranking.robot);
    answers.ourCost = result.cost();
}

void askTheirSolver(MapAnswers& answers, const DuelOptions& options) {
    answers.run = runSolver(options.solver, answers.input, options.runner.cancelled);
}

void judgeTheirAnswer(MapAnswers& answers, const DuelOptions& options, SolveRunner& runner) {
    answers.flaw = flawOfRun(answers.run, options.solver);
    if (!answers.flaw)
        answers.flaw = judgeOutput(answers, options, runner);
}

} // namespace sokoscope::duel
