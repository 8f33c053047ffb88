#pragma once

#include "planner/host.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace sokoscope {

/// A parallel-for for short rounds in quick succession, which a thread pool's queue would slow down.
/// The caller works too, and never waits for a helper that has not taken an index.
class ThreadTeam final : public ParallelFor {
public:
    /// The size counts the calling thread. The others start with the first round.
    explicit ThreadTeam(int size) : m_size(size) {}

    ~ThreadTeam();

    void run(int count, Task task, void* context) override;

private:
    void start();
    void help();
    void workOffRound();

    int m_size;
    std::vector<std::thread> m_helpers;
    Task m_task = nullptr;
    void* m_context = nullptr;
    int m_count = 0;
    std::atomic<int> m_untaken = 0;
    std::atomic<int> m_unfinished = 0;
    std::atomic<int> m_sleepers = 0;
    std::atomic<bool> m_closing = false;
    std::mutex m_mutex;
    std::condition_variable m_wake;
};

} // namespace sokoscope
