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

MapBout shrunkBout(MapBout failed, const Flaw& flaw, const DuelOptions& options, SolveRunner& runner) {
    // Only a comparison of costs needs our best; otherwise any plan shows that the map is still fair.
    const Effort effort = flaw.kind == FindingKind::Worse ? options.effort : Effort::Quick;
    const QDeadlineTimer deadline(options.shrinkTime);
    const Grid original = failed.map.grid;
    shrink(original, [&](const Grid& grid) {
        Expected<MapBout> bout = prepareBout(grid, options);
        if (deadline.hasExpired() || runner.stopped() || !bout)
            return ShrinkAnswer::Stop;
        playOurs(*bout, options, effort, runner);
        if (failed.ours && !bout->ours)
            return ShrinkAnswer::Passes;
        playTheirs(*bout, options);
        if (const std::optional<Flaw>& again = bout->flaw; !again || !again->isLike(flaw))
            return ShrinkAnswer::Passes;
        failed = *bout;
        return ShrinkAnswer::StillFails;
    });
    return failed;
}

DuelFinding findingOf(const MapBout& bout, const Flaw& flaw) {
    MapFile map = bout.map;
    map.title = nameOf(flaw.kind);
    map.notes = flaw.message;
    if (bout.theirs)
        map.plans << SavedPlan{Duel::tr("Their plan"), *bout.theirs};
    if (bout.ours)
        map.plans << SavedPlan{Duel::tr("Our plan"), std::string(bout.ours->path.view())};
    return {flaw.kind, flaw.message, bout.input, map};
}

} // namespace

DuelTrial runMapTrial(const DuelOptions& options, int index, SolveRunner& runner) {
    const Expected<Grid> grid = gridOfTrial(options, index, runner);
    Expected<MapBout> bout = grid ? prepareBout(*grid, options) : grid.failure();
    if (!bout)
        return {.outcome = DuelTrial::Outcome::Skipped, .remark = bout.error()};
    playOurs(*bout, options, options.effort, runner);
    playTheirs(*bout, options);
    if (!answered(bout->run))
        return notStarted(bout->run, options.solver);
    const std::optional<Flaw> flaw = bout->flaw;
    if (!flaw)
        return {.outcome = bout->beatUs ? DuelTrial::Outcome::BeatUs : DuelTrial::Outcome::Passed};
    const MapBout smallest = shrunkBout(*bout, *flaw, options, runner);
    return {.outcome = DuelTrial::Outcome::Failed,
            .finding = findingOf(smallest, smallest.flaw.value_or(*flaw))};
}

} // namespace sokoscope::duel
