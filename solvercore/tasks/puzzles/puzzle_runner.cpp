#include "tasks/puzzles/puzzle_runner.h"

#include "puzzles/rotation/distance_table.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <new>

namespace sokoscope::puzzles {

PuzzleRun runPuzzle(const Position& position, Algorithm algorithm, const SearchControl& control,
                    const std::function<void(double)>& building, PatternCache& cache) {
    PuzzleRun run{.solution = {.algorithm = algorithm, .ending = Ending::Cancelled}};
    PatternCache::Loaded patterns;
    if (needsPatternDatabases(position, algorithm)) {
        try {
            patterns = cache.load([&](double fraction) {
                building(fraction);
                return !(control.shouldStop && control.shouldStop());
            });
        } catch (const std::bad_alloc&) {
            run.solution.ending = Ending::MemoryCap;
        }
        if (!patterns.databases)
            return run;
    }
    if (patterns.saveFailure) {
        run.warning = QCoreApplication::translate("sokoscope::puzzles::PuzzleRun",
                                                  "The pattern databases will be built again next time. %1")
                          .arg(patterns.saveFailure->message);
    }
    if (algorithm == Algorithm::DistanceTable)
        DistanceTable::shared();
    QElapsedTimer clock;
    clock.start();
    run.solution = solve(position, algorithm, control, patterns.databases);
    run.milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    return run;
}

} // namespace sokoscope::puzzles
