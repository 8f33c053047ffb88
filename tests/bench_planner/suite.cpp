#include "bench_planner/suite.h"

#include "analysis/generator/generator.h"
#include "formats/maps/map_reader.h"

#include <QDir>
#include <QElapsedTimer>

namespace sokoscope::test {

namespace {

Request returningRequest(const Grid& grid) {
    const Board board = toBoard(grid).value();
    return {board, {board.car}};
}

struct NodeCounter final : Observer {
    std::uint64_t nodes = 0;

    void phaseEnded(Phase, const Counters& counters) override { nodes = counters.generated; }
};

} // namespace

std::vector<Request> bundledRequests() {
    std::vector<Request> requests;
    for (const char* level : {"/level-1", "/level-2", "/level-3"})
        for (const QFileInfo& file :
             QDir(QString::fromUtf8(SOKOSCOPE_MAPS_DIR) + level).entryInfoList(QDir::Files, QDir::Name))
            requests.push_back(returningRequest(readMapFile(file.filePath())->map.grid));
    return requests;
}

std::vector<Request> generatedRequests(int count) {
    std::vector<Request> requests;
    for (int index = 0; index < count; ++index)
        if (const auto map = generateMap(
                {.boxes = 3 + index % 4, .bombs = index / 2 % 4, .labelled = index % 3 > 0}, index))
            requests.push_back(returningRequest(map->grid));
    return requests;
}

SuiteTotals runSuite(const std::vector<Request>& requests, Effort effort, const RunnerOptions& options) {
    SuiteTotals totals;
    for (Request request : requests) {
        request.budget.effort = effort;
        SolveRunner runner(options);
        NodeCounter counter;
        QElapsedTimer timer;
        timer.start();
        const Result result = runner.solve(request, &counter);
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        totals.seconds += seconds;
        totals.longestSeconds = std::max(totals.longestSeconds, seconds);
        totals.nodes += counter.nodes;
        if (result.plan && result.plan->returned) {
            ++totals.solved;
            totals.proved += result.plan->optimal ? 1 : 0;
            totals.turns += result.cost().turns;
            totals.steps += result.cost().steps;
            totals.bounds += result.plan->lowerBound;
            totals.turningMs += result.cost().milliseconds({});
            totals.mecanumMs += result.cost().milliseconds({.kind = RobotKind::Mecanum});
        }
    }
    return totals;
}

} // namespace sokoscope::test
