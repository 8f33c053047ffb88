#pragma once

#include "tasks/worker_pool.h"

#include <QFutureWatcher>
#include <QObject>
#include <QPromise>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace sokoscope {

/// What running work sees of its runner. Any thread may use it until the work returns.
class Job {
public:
    explicit Job(std::function<void(const Job&)> work);

    const std::atomic<bool>& stopFlag() const { return m_stop; }

    bool stopRequested() const { return m_stop; }

    /// Runs `report` on the runner's thread, in order, unless the job is stale by then.
    void post(std::function<void()> report) const;

private:
    friend class JobRunner;

    /// A future keeps all its results, so each report is held by a pointer, and emptied once it has run.
    using Report = std::shared_ptr<std::function<void()>>;

    std::atomic<bool> m_stop = false;
    mutable QPromise<Report> m_reports;
    PoolTask m_task; ///< Last, so that the work has ended before the rest goes.
};

/// Tells the window of any job that lacked memory, and so ended with a worse result or with none.
class JobFailures : public QObject {
    Q_OBJECT

public:
    static JobFailures& instance();

signals:
    void reported(const QString& message);
};

/// The jobs of one tab. They go before all others while the tab is in front. While it is hidden, those that
/// were started go on, and new ones wait until it is shown.
class JobGroup : public QObject {
    Q_OBJECT

public:
    bool isInFront() const { return m_inFront; }

    void setInFront(bool inFront);

signals:
    void frontChanged(bool inFront);

private:
    bool m_inFront = false;
};

/// Runs a job on the pool of threads. A new job makes the one before stale, and nothing that a stale job
/// reports arrives. Destroying the runner stops its jobs and waits for them.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// For a panel whose work belongs to no tab.
    JobRunner();
    explicit JobRunner(const JobGroup& group);
    ~JobRunner() override;

    /// `work(const Job&)` runs on the worker, so it captures values only. `done` gets what it returns.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Job& job) mutable -> Completion {
            return [done, value = std::make_shared<decltype(work(job))>(work(job))]() mutable {
                done(std::move(*value));
            };
        });
    }

    /// Asks the job to end early. Its result still arrives.
    void stop();

    /// Stops the job and drops whatever it still reports.
    void discard();

    /// True also while the job waits for a thread. Already false when `done` is called.
    bool isRunning() const { return m_job != nullptr; }

signals:
    void runningChanged(bool running);

private:
    using Completion = std::function<void()>;

    void launch(std::function<Completion(const Job&)> work);
    void schedule();
    void makeJobStale();

    const JobGroup* m_group = nullptr;
    QFutureWatcher<Job::Report> m_watcher;
    std::optional<ExtraPoolThread> m_threadWhileHidden;
    std::vector<std::unique_ptr<Job>> m_staleJobs; ///< Those that may still be stopping.
    std::unique_ptr<Job> m_job;
};

} // namespace sokoscope
