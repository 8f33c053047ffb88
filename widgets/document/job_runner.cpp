#include "document/job_runner.h"

#include <new>
#include <utility>

namespace sokoscope {

void Job::post(std::function<void()> report) const {
    m_runner.post(m_number, std::move(report));
}

JobFailures& JobFailures::instance() {
    static JobFailures failures;
    return failures;
}

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    // Searches recurse, and some systems give a thread only half a mebibyte.
    constexpr uint stackBytes = 8 * 1024 * 1024;
    m_pool.setMaxThreadCount(1);
    m_pool.setStackSize(stackBytes);
    connect(this, &JobRunner::reportPosted, this, &JobRunner::deliverReport, Qt::QueuedConnection);
}

JobRunner::~JobRunner() {
    stop();
    m_pool.clear();
    m_pool.waitForDone();
    const std::lock_guard idle(m_working);
}

void JobRunner::launch(std::function<Completion(const Job&)> work) {
    const bool wasRunning = isRunning();
    stop();
    m_pool.clear();
    m_job = std::make_shared<Job>(*this, ++m_lastNumber);
    std::function<void()> next = [this, job = m_job, work = std::move(work)] {
        Completion completion;
        try {
            completion = work(*job);
        } catch (const std::bad_alloc&) {
            completion = [] {
                emit JobFailures::instance().reported(tr("There is not enough free memory for this."));
            };
        }
        job->post([this, completion = std::move(completion)] {
            m_job.reset();
            emit runningChanged(false);
            completion();
        });
    };
    {
        const std::lock_guard lock(m_mailbox);
        m_waitingJob.swap(next);
    }
    m_pool.start([this] { runWaitingJob(); });
    if (!wasRunning)
        emit runningChanged(true);
}

void JobRunner::runWaitingJob() {
    const std::lock_guard busy(m_working);
    std::unique_lock lock(m_mailbox);
    const std::function<void()> job = std::exchange(m_waitingJob, nullptr);
    lock.unlock();
    if (job)
        job();
}

void JobRunner::post(quint64 jobNumber, std::function<void()> report) {
    {
        const std::lock_guard lock(m_mailbox);
        m_reports.emplace_back(jobNumber, std::move(report));
    }
    emit reportPosted(QPrivateSignal());
}

void JobRunner::deliverReport() {
    std::unique_lock lock(m_mailbox);
    const auto [jobNumber, report] = std::move(m_reports.front());
    m_reports.pop_front();
    lock.unlock();
    if (m_job && m_job->m_number == jobNumber)
        report();
}

void JobRunner::stop() {
    if (m_job)
        m_job->m_stop = true;
}

void JobRunner::discard() {
    if (!m_job)
        return;
    stop();
    m_job.reset();
    emit runningChanged(false);
}

} // namespace sokoscope
