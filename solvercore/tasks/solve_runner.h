#pragma once

#include "analysis/search_memory.h"
#include "planner/planner.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace sokoscope {

class ThreadTeam;

struct RunnerOptions {
    Profile profile = Profile::Full;
    int threads = 0; ///< 0: one for each core.

    /// Counted from each call of `solve` or `host`. To keep improving until then, set Budget::untilStopped.
    std::optional<std::chrono::milliseconds> timeLimit;

    /// A stop flag of the caller's, which counts like `stop()`. It must outlive the runner.
    const std::atomic<bool>* cancelled = nullptr;
};

/// Lends the planner a workspace, threads, a clock and a stop flag. It is cheap to make: memory is touched
/// and threads are started only when the search needs them. Use it on one thread at a time.
class SolveRunner final : private StopSignal {
public:
    explicit SolveRunner(const RunnerOptions& options = {});
    ~SolveRunner();

    Result solve(const Request& request, Observer* observer = nullptr);
    std::vector<Candidate> rankPairings(const Request& request, const Result& result, int count);
    Solvability decideSolvable(const Board& board, const Budget& budget);

    /// For code that calls the planner itself. It is valid until the next call with a greater effort.
    Host host(Effort effort, Observer* observer = nullptr);

    /// From any thread. It holds for all later calls too.
    void stop() { m_stopped = true; }

    bool stopped() const { return m_stopped || (m_options.cancelled && *m_options.cancelled); }

    /// True if memory ran short, so that the last search was narrower than on other machines.
    bool ranShortOfMemory() const { return m_narrowed || (m_memory && m_memory->isExhausted()); }

private:
    bool shouldStop() override;
    std::span<std::byte> workspace(Effort effort);

    RunnerOptions m_options;
    std::atomic<bool> m_stopped = false;
    std::optional<std::chrono::steady_clock::time_point> m_deadline;
    std::optional<SearchMemory> m_memory;
    std::size_t m_mostWantedBytes = 0;
    bool m_narrowed = false;
    std::unique_ptr<ThreadTeam> m_team;
};

/// The cores that this process may use.
int coreCount();

} // namespace sokoscope
