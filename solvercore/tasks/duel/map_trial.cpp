#include "analysis/generator/generator.h"
#include "analysis/shrink/shrink.h"
#include "formats/text_file.h"
#include "tasks/duel/duel_text.h"
#include "tasks/duel/map_answers.h"
#include "text/design/generator_text.h"

#include <QDeadlineTimer>

namespace sokoscope::duel {

namespace {

/// Left to itself, the series goes through one to three boxes, and three maps in four need their bombs.
GeneratorOptions generatorOptionsFor(const DuelOptions& options, int index) {
    const DuelSeries& series = options.series;
    const bool bombsNeeded = series.needBombs || index % 4 != 3;
    const int bombs =
        series.bombs.value_or(options.format == MapFormat::Xsb || !bombsNeeded ? 0 : 1 + index % 2);
    return {.boxes = series.boxes.value_or(1 + index % 3),
            .bombs = bombs,
            .needBombs = bombs > 0 && bombsNeeded,
            .labelled = options.labelled,
            .seed = series.seed,
            .drawn = Grid()};
}

Expected<Grid> gridOfTrial(const DuelOptions& options, int index, SolveRunner& runner) {
    if (!options.maps) {
        const auto generated =
            generateMap(generatorOptionsFor(options, index), index, runner.host(Effort::Quick).stop);
        if (!generated)
            return Failure{describeGeneratorGivingUp()};
        return generated->grid;
    }
    const Expected<LoadedMap> loaded = options.maps->load(index, options.overrides);
    if (!loaded)
        return loaded.failure();
    if (options.labelled && !loaded->board.hasLabels())
        return Failure{Duel::tr("The map has no labels.")};
    const Grid grid = toGrid(loaded->board);
    for (const Cell cell : grid.area())
        if (options.labelled && grid.label(cell).isUnread())
            return Failure{Duel::tr("The map has unread labels.")};
    return grid;
}

MapAnswers shrunkMap(MapAnswers failed, const Flaw& flaw, const DuelOptions& options, SolveRunner& runner) {
    // Only a comparison of costs needs our best; otherwise any plan shows that the map is still fair.
    const Effort effort = flaw.kind == FindingKind::Worse ? options.effort : Effort::Quick;
    const QDeadlineTimer deadline(options.shrinkTime);
    const Grid original = failed.map.grid;
    shrink(original, [&](const Grid& grid) {
        Expected<MapAnswers> answers = prepareMap(grid, options);
        if (deadline.hasExpired() || runner.stopped() || !answers)
            return ShrinkAnswer::Stop;
        askOurSolver(*answers, options, effort, runner);
        if (failed.ours && !answers->ours)
            return ShrinkAnswer::Passes;
        askTheirSolver(*answers, options);
        if (answered(answers->run))
            judgeTheirAnswer(*answers, options, runner);
        if (const std::optional<Flaw>& again = answers->flaw; !again || !again->isLike(flaw))
            return ShrinkAnswer::Passes;
        failed = *answers;
        return ShrinkAnswer::StillFails;
    });
    // The plan that is shown with it must be the one that Solve gives.
    if (effort != options.effort && failed.map.grid != original && !runner.stopped()) {
        askOurSolver(failed, options, options.effort, runner);
        judgeTheirAnswer(failed, options, runner);
    }
    return failed;
}

MapFile mapWithPlans(const MapAnswers& answers, const Flaw& flaw) {
    MapFile map = answers.map;
    map.title = nameOf(flaw.kind);
    map.notes = flaw.message;
    for (const std::optional<SavedPlan>& plan : {answers.theirs, answers.ours})
        if (plan)
            map.plans << *plan;
    return map;
}

DuelFinding findingOf(const MapAnswers& original, const Flaw& first, const MapAnswers& smallest) {
    constexpr int longestOutput = 4000;
    const Flaw flaw = smallest.flaw.value_or(first);
    const QString output = withPlainLineEnds(smallest.run.output.left(longestOutput)).trimmed();
    MapFile map = mapWithPlans(smallest, flaw);
    if (flaw.kind == FindingKind::Unreadable)
        map.notes += '\n' + output;
    return {.kind = flaw.kind,
            .message = flaw.message,
            .input = smallest.input,
            .map = map,
            .output = output,
            .outputCut = smallest.run.output.size() > longestOutput,
            .errors = withPlainLineEnds(smallest.run.errors).trimmed(),
            .cause = flaw.causeIn(smallest.run),
            .original = mapWithPlans(original, first)};
}

DuelTrial playOn(const Grid& grid, const DuelOptions& options, SolveRunner& runner) {
    Expected<MapAnswers> answers = prepareMap(grid, options);
    if (!answers)
        return {.outcome = DuelTrial::Outcome::Skipped, .remark = answers.error()};
    askTheirSolver(*answers, options);
    if (!answered(answers->run))
        return notStarted(answers->run, options.solver);
    askOurSolver(*answers, options, options.effort, runner);
    judgeTheirAnswer(*answers, options, runner);
    const std::optional<Flaw> flaw = answers->flaw;
    if (!flaw)
        return {.outcome = answers->beatUs ? DuelTrial::Outcome::BeatUs : DuelTrial::Outcome::Passed};
    return {.outcome = DuelTrial::Outcome::Failed,
            .finding = findingOf(*answers, *flaw, shrunkMap(*answers, *flaw, options, runner))};
}

} // namespace

DuelTrial runMapTrial(const DuelOptions& options, int index, SolveRunner& runner) {
    const Expected<Grid> grid = gridOfTrial(options, index, runner);
    if (!grid)
        return {.outcome = DuelTrial::Outcome::Skipped, .remark = grid.error()};
    const Grid played = options.labelled ? *grid : withoutLabels(*grid);
    DuelTrial trial = playOn(played, options, runner);
    trial.droppedLabels = played != *grid;
    return trial;
}

DuelTrial recheckMapTrial(const DuelOptions& options, const DuelFinding& finding, SolveRunner& runner) {
    DuelTrial trial;
    for (const std::optional<MapFile>& map : {finding.original, finding.map})
        if (map &&
            (trial.outcome == DuelTrial::Outcome::Passed || trial.outcome == DuelTrial::Outcome::BeatUs))
            trial = playOn(map->grid, options, runner);
    // If only the shrunk map still fails, the unshrunk one is kept all the same.
    if (trial.finding && finding.original && trial.finding->original &&
        trial.finding->original->grid != finding.original->grid)
        trial.finding->original =
            MapFile{.grid = finding.original->grid, .returnSetting = finding.original->returnSetting};
    return trial;
}

} // namespace sokoscope::duel
