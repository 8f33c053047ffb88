#pragma once

#include <QRunnable>

#include <atomic>
#include <functional>
#include <future>

namespace sokoscope {

/// Of the tasks that wait for a thread, the highest starts first.
enum class PoolPriority : std::uint8_t { Panel, FrontTab, PartOfRunningTask };

/// Work for the program's one pool of threads. Destroying it takes it back, or waits until it has ended.
class PoolTask final : private QRunnable {
public:
    explicit PoolTask(std::function<void()> work);
    ~PoolTask() override;
    Q_DISABLE_COPY_MOVE(PoolTask)

    /// Only the first call counts.
    void start(PoolPriority priority);

    /// False if a thread has begun the work.
    bool takeBack();

    bool hasEnded() const;

    /// Waits for the work, or does it on this thread if no other has begun it. Throws what the work threw.
    void finish();

private:
    void run() override;

    std::packaged_task<void()> m_work;
    std::future<void> m_result;
    std::atomic<bool> m_inPool = false;
};

/// While it lives, the pool may run one more thread.
class ExtraPoolThread {
public:
    ExtraPoolThread();
    ~ExtraPoolThread();
    Q_DISABLE_COPY_MOVE(ExtraPoolThread)
};

/// Calls `task(index)` for each index below `count`, all at the same time, and waits for them. Then it throws
/// whatever one of them threw.
void runAtOnce(int count, const std::function<void(int)>& task);

} // namespace sokoscope
