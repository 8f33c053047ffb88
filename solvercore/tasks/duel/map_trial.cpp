#include "analysis/generator/generator.h"
#include "analysis/shrink/shrink.h"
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
    Grid grid = toGrid(loaded->board);
    for (const Cell cell : grid.area()) {
        if (options.labelled && grid.label(cell).isUnread())
            return Failure{Duel::tr("The map has unread labels.")};
        if (!options.labelled)
            grid.setLabel(cell, {});
    }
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
        if (const std::optional<Flaw>& again = answers->flaw; !again || !again->isLike(flaw))
            return ShrinkAnswer::Passes;
        failed = *answers;
        return ShrinkAnswer::StillFails;
    });
    return failed;
}

DuelFinding findingOf(const MapAnswers& answers, const Flaw& flaw) {
    MapFile map = answers.map;
    map.title = nameOf(flaw.kind);
    map.notes = flaw.message;
    if (answers.theirs)
        map.plans << SavedPlan{Duel::tr("Their plan"), *answers.theirs};
    if (answers.ours)
        map.plans << SavedPlan{Duel::tr("Our plan"), std::string(answers.ours->path.view())};
    return {flaw.kind, flaw.message, answers.input, map};
}

} // namespace

DuelTrial runMapTrial(const DuelOptions& options, int index, SolveRunner& runner) {
    const Expected<Grid> grid = gridOfTrial(options, index, runner);
    Expected<MapAnswers> answers = grid ? prepareMap(*grid, options) : grid.failure();
    if (!answers)
        return {.outcome = DuelTrial::Outcome::Skipped, .remark = answers.error()};
    askOurSolver(*answers, options, options.effort, runner);
    askTheirSolver(*answers, options);
    if (!answered(answers->run))
        return notStarted(answers->run, options.solver);
    const std::optional<Flaw> flaw = answers->flaw;
    if (!flaw)
        return {.outcome = answers->beatUs ? DuelTrial::Outcome::BeatUs : DuelTrial::Outcome::Passed};
    const MapAnswers smallest = shrunkMap(*answers, *flaw, options, runner);
    return {.outcome = DuelTrial::Outcome::Failed,
            .finding = findingOf(smallest, smallest.flaw.value_or(*flaw))};
}

} // namespace sokoscope::duel
