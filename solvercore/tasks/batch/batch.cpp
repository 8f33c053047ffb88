#include "tasks/batch/batch.h"

#include "tasks/in_order.h"
#include "tasks/solve.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

BatchRow solveBatchRow(const MapCollection& maps, int index, const BatchOptions& options,
                       SolveRunner& runner) {
    BatchRow row{.figures = {.place = maps.place(index)}};
    BatchFigures& figures = row.figures;
    const Expected<LoadedMap> loaded = maps.load(index, options.overrides);
    if (!loaded) {
        figures.remark = loaded.error();
        return row;
    }
    if (const std::optional<Failure> fault = options.solve.faultOn(loaded->board)) {
        figures.remark = fault->message;
        return row;
    }
    row.notes = loaded->notes;
    row.map = loaded->map;
    const Solved solved = solveMap(options.solve.requestFor(loaded->board, loaded->returnRule), runner);
    row.request = solved.request;
    row.result = solved.result;
    figures.milliseconds = solved.milliseconds;
    if (solved.shortOfMemory)
        row.notes << memoryShortageText();

    const Result& result = row.result;
    figures.status = result.status;
    figures.remark = result.reason ? reasonText(row.request, result) : paragraph(row.notes);
    if (result.plan) {
        const PathCost cost = result.cost();
        figures.turns = cost.turns;
        figures.steps = cost.steps;
        figures.robotSeconds = cost.seconds(row.request.ranking.robot);
        figures.returned = result.plan->returned;
        figures.optimal = result.plan->optimal && !row.request.constraints.any();
    }
    return row;
}

} // namespace

void runBatch(const MapCollection& maps, const BatchOptions& options,
              const std::function<void(const BatchRow&)>& report) {
    runInOrder(
        maps.count(), options.solve.runnerOptions(options.cancelled), options.solve.effort,
        [&](int index, SolveRunner& runner) { return solveBatchRow(maps, index, options, runner); },
        [&](int, const BatchRow& row) {
            report(row);
            return true;
        });
}

void BatchTotals::add(const BatchFigures& figures) {
    ++maps;
    ++(figures.status ? byStatus[static_cast<std::size_t>(*figures.status)] : badInput);
    turns += figures.turns;
}

} // namespace sokoscope
