#pragma once

#include "tasks/solve_runner.h"
#include "tasks/worker_pool.h"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

namespace sokoscope {

/// Calls `work(index, SolveRunner&)` for each index below `count`, sharing `options.threads` threads among
/// them, and `report(index, value)` in order, one call at a time, on any thread. It blocks until all are
/// done, `report` returns false or `options.cancelled` is set. Work that was cut short is not reported.
template <class Work, class Report>
void runInOrder(int count, RunnerOptions options, Effort effort, const Work& work, const Report& report) {
    using Value = std::invoke_result_t<Work, int, SolveRunner&>;
    // One deep search can fill a machine's memory, so those go one at a time, and share out its threads.
    const bool oneAtATime = effort == Effort::Deep && options.profile == Profile::Full;
    const int workers = std::min(count, oneAtATime ? 1 : options.threads > 0 ? options.threads : coreCount());
    if (!oneAtATime)
        options.threads = 1;
    std::deque<SolveRunner> runners;
    for (int worker = 0; worker < workers; ++worker)
        runners.emplace_back(options);

    std::atomic<int> nextToStart = 0;
    std::mutex mutex;
    std::map<int, Value> finished;
    int nextToReport = 0;
    const auto runWorker = [&](SolveRunner& runner) {
        for (int index = nextToStart++; index < count && !runner.stopped(); index = nextToStart++) {
            Value value = work(index, runner);
            const std::lock_guard lock(mutex);
            finished.emplace(index, std::move(value));
            while (!runner.stopped() && finished.contains(nextToReport)) {
                if (!report(nextToReport, finished.extract(nextToReport).mapped()))
                    for (SolveRunner& each : runners)
                        each.stop();
                ++nextToReport;
            }
        }
    };
    runAtOnce(workers, [&](int worker) { runWorker(runners[worker]); });
}

} // namespace sokoscope
