#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace sokoscope {

class JobRunner;

/// What running work sees of its runner. Any thread may use it until the work returns.
class Job {
public:
    const std::atomic<bool>& stopFlag() const { return m_stop; }

    bool stopRequested() const { return m_stop; }

    /// Runs `report` on the runner's thread, in order, unless the job is stale by then.
    void post(std::function<void()> report) const;

    Job(JobRunner& runner, quint64 number) : m_runner(runner), m_number(number) {}

private:
    friend class JobRunner;

    JobRunner& m_runner;
    quint64 m_number;
    std::atomic<bool> m_stop = false;
};

/// Tells the window of any job that ended without a result, because memory ran out.
class JobFailures : public QObject {
    Q_OBJECT

public:
    static JobFailures& instance();

signals:
    void reported(const QString& message);
};

/// Runs one job at a time on a worker thread. A new job makes the one before stale, and nothing that a stale
/// job reports arrives. Destroying the runner stops its job and waits for it.
class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(QObject* parent = nullptr);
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

    /// Already false when `done` is called.
    bool isRunning() const { return m_job != nullptr; }

signals:
    void runningChanged(bool running);

    /// From the worker, once for each report.
    void reportPosted(QPrivateSignal);

private:
    friend class Job;
    using Completion = std::function<void()>;

    void launch(std::function<Completion(const Job&)> work);
    void runWaitingJob();
    void post(quint64 jobNumber, std::function<void()> report);
    void deliverReport();

    // Values cross between the threads under these locks, since ThreadSanitizer cannot see Qt's.
    std::mutex m_mailbox;
    std::function<void()> m_waitingJob;
    std::deque<std::pair<quint64, std::function<void()>>> m_reports;
    std::mutex m_working;

    QThreadPool m_pool;
    std::shared_ptr<Job> m_job;
    quint64 m_lastNumber = 0;
};

} // namespace sokoscope
