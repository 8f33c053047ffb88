#include "model/job_runner.h"

#include <new>

namespace sokoscope {

void Job::post(std::function<void()> report) const {
    QMetaObject::invokeMethod(
        &m_runner,
        [runner = &m_runner, number = m_number, report = std::move(report)] {
            if (runner->m_job && runner->m_job->m_number == number)
                report();
        },
        Qt::QueuedConnection);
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
}

JobRunner::~JobRunner() {
    stop();
    m_pool.clear();
    m_pool.waitForDone();
}

void JobRunner::launch(std::function<Completion(const Job&)> work) {
    const bool wasRunning = isRunning();
    stop();
    m_pool.clear();
    m_job = std::make_shared<Job>(*this, ++m_lastNumber);
    m_pool.start([this, job = m_job, work = std::move(work)] {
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
    });
    if (!wasRunning)
        emit runningChanged(true);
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
