#include "tasks/duel/map_answers.h"

#include "formats/maps/map_values.h"
#include "formats/paths/path_reader.h"
#include "text/cost_text.h"
#include "text/messages.h"

namespace sokoscope::duel {

namespace {

Request requestOf(const MapAnswers& answers, const DuelOptions& options) {
    const Board board = toBoard(answers.map.grid).value_or(Board{});
    return {.board = board,
            .returnRule = answers.map.returnSetting.ruleFor(board.car),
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
    QString message =
        Duel::tr("It takes %1; ours takes %2.").arg(turnsAndStepsText(theirs), turnsAndStepsText(ours));
    if (ranking.objective == Objective::Time)
        message = Duel::tr("It takes %1 s; ours takes %2 s.")
                      .arg(theirs.seconds(ranking.robot))
                      .arg(ours.seconds(ranking.robot));
    // Losing on the first figure is another failing than losing only the tie-break.
    const bool onFirstFigure =
        ranking.score(theirs) / Ranking::majorUnit != ranking.score(ours) / Ranking::majorUnit;
    return {FindingKind::Worse, onFirstFigure, message};
}

std::optional<Flaw> judgeAnswer(MapAnswers& answers, const DuelOptions& options) {
    const Request request = requestOf(answers, options);
    const QString& output = answers.run.output;
    if (output.trimmed().isEmpty() || saysNoSolution(output)) {
        if (!answers.ours || answers.ours->path.empty())
            return std::nullopt;
        return Flaw{FindingKind::FalseNoSolution, 0,
                    Duel::tr("It found no solution, but there is one of %1.")
                        .arg(turnsText(answers.ours->cost.turns))};
    }
    const Expected<PathReading> read = readPath(output, request.board, request.returnRule, options.pathStyle);
    if (!read)
        return Flaw{FindingKind::IllegalPath, 0, read.error()};
    answers.theirs = read->path;
    const Replay played = replay(request.board, read->path, request.returnRule);
    if (played.fault)
        return flawOfPath(*played.fault, played, output);
    answers.beatUs = !answers.ours || options.ranking.isBetter(played.cost, answers.ours->cost);
    if (options.reportsWorse && answers.ours && options.ranking.isBetter(answers.ours->cost, played.cost))
        return flawOfCost(played.cost, answers.ours->cost, options.ranking);
    return std::nullopt;
}

} // namespace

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
    answers.ours = runner.solve(request).plan;
    if (answers.ours && request.returnRule.home && !answers.ours->returned)
        answers.ours.reset();
}

void askTheirSolver(MapAnswers& answers, const DuelOptions& options) {
    answers.run = runSolver(options.solver, answers.input, options.runner.cancelled);
    if (!answered(answers.run))
        return;
    answers.flaw = flawOfRun(answers.run, options.solver);
    if (!answers.flaw)
        answers.flaw = judgeAnswer(answers, options);
}

} // namespace sokoscope::duel
