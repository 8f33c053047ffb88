#include "document/job_runner.h"

#include "analysis/search_memory.h"
#include "text/messages.h"

#include <new>
#include <utility>

namespace sokoscope {

Job::Job(std::function<void(const Job&)> work) : m_task([this, work = std::move(work)] { work(*this); }) {
    m_reports.start();
}

void Job::post(std::function<void()> report) const {
    m_reports.addResult(std::make_shared<std::function<void()>>(std::move(report)));
}

JobFailures& JobFailures::instance() {
    static JobFailures failures;
    return failures;
}

void JobGroup::setInFront(bool inFront) {
    if (std::exchange(m_inFront, inFront) != inFront)
        emit frontChanged(inFront);
}

JobRunner::JobRunner() {
    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        const std::function<void()> report = std::exchange(*m_watcher.resultAt(index), nullptr);
        report();
    });
}

JobRunner::JobRunner(const JobGroup& group) : JobRunner() {
    m_group = &group;
    connect(&group, &JobGroup::frontChanged, this, [this](bool inFront) {
        // A long search in a hidden tab must not hold a thread that the front tab is waiting for.
        if (m_job && !inFront)
            m_threadWhileHidden.emplace();
        else
            m_threadWhileHidden.reset();
        schedule();
    });
}

JobRunner::~JobRunner() {
    stop();
}

void JobRunner::launch(std::function<Completion(const Job&)> work) {
    const bool wasRunning = isRunning();
    makeJobStale();
    m_job = std::make_unique<Job>([this, work = std::move(work)](const Job& job) {
        Completion completion;
        try {
            const int shortagesBefore = memoryShortages();
            completion = work(job);
            if (memoryShortages() > shortagesBefore)
                job.post([] { emit JobFailures::instance().reported(memoryShortageText()); });
        } catch (const std::bad_alloc&) {
            completion = [] {
                emit JobFailures::instance().reported(tr("There is not enough free memory for this."));
            };
        }
        job.post([this, completion = std::move(completion)] {
            m_job.reset();
            m_threadWhileHidden.reset();
            emit runningChanged(false);
            completion();
        });
    });
    m_watcher.setFuture(m_job->m_reports.future());
    schedule();
    if (!wasRunning)
        emit runningChanged(true);
}

void JobRunner::schedule() {
    if (m_job && (!m_group || m_group->isInFront()))
        m_job->m_task.start(m_group ? PoolPriority::FrontTab : PoolPriority::Panel);
}

void JobRunner::makeJobStale() {
    if (!m_job)
        return;
    stop();
    m_watcher.setFuture({});
    m_threadWhileHidden.reset();
    m_staleJobs.push_back(std::move(m_job));
    std::erase_if(m_staleJobs,
                  [](const auto& job) { return job->m_task.takeBack() || job->m_task.hasEnded(); });
}

void JobRunner::stop() {
    if (m_job)
        m_job->m_stop = true;
}

void JobRunner::discard() {
    if (!m_job)
        return;
    makeJobStale();
    emit runningChanged(false);
}

} // namespace sokoscope
