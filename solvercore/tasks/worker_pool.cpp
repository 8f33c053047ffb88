#include "tasks/worker_pool.h"

#include <QThreadPool>

#include <deque>
#include <vector>

namespace sokoscope {

namespace {

/// Not Qt's global pool: painting uses that one, and would wait behind a long search.
class WorkerPool : public QThreadPool {
public:
    WorkerPool() {
        // A batch, a duel, the generator and the library may each hold a thread for minutes.
        constexpr int longJobs = 4;
        // Searches recurse, and some systems give a thread only half a mebibyte.
        constexpr uint stackBytes = 8 * 1024 * 1024;
        setMaxThreadCount(std::max(2, QThread::idealThreadCount()) + longJobs);
        setStackSize(stackBytes);
    }
};

QThreadPool& workerPool() {
    static WorkerPool pool;
    return pool;
}

} // namespace

PoolTask::PoolTask(std::function<void()> work) : m_work(std::move(work)), m_result(m_work.get_future()) {
    setAutoDelete(false);
}

PoolTask::~PoolTask() {
    if (m_result.valid() && !takeBack())
        m_result.wait();
}

void PoolTask::start(PoolPriority priority) {
    if (!m_inPool.exchange(true))
        workerPool().start(this, static_cast<int>(priority));
}

bool PoolTask::takeBack() {
    if (m_inPool && workerPool().tryTake(this))
        m_inPool = false;
    return !m_inPool;
}

bool PoolTask::hasEnded() const {
    return !m_result.valid() || m_result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void PoolTask::finish() {
    if (takeBack())
        m_work();
    m_result.get();
}

void PoolTask::run() {
    // ThreadSanitizer cannot see the pool's lock, and learns of the hand-over from this flag.
    if (!m_inPool)
        return;
    // The owner may destroy the task as soon as the result is ready.
    std::packaged_task<void()> work = std::move(m_work);
    work();
}

ExtraPoolThread::ExtraPoolThread() {
    workerPool().releaseThread();
}

ExtraPoolThread::~ExtraPoolThread() {
    workerPool().reserveThread();
}

void runAtOnce(int count, const std::function<void(int)>& task) {
    const std::vector<ExtraPoolThread> threads(std::max(0, count));
    std::deque<PoolTask> calls;
    for (int index = 0; index < count; ++index)
        calls.emplace_back([&task, index] { task(index); }).start(PoolPriority::PartOfRunningTask);
    for (PoolTask& call : calls)
        call.finish();
}

} // namespace sokoscope
