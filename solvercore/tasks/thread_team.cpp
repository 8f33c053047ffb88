#include "tasks/thread_team.h"

#include <chrono>
#include <system_error>

namespace sokoscope {

ThreadTeam::~ThreadTeam() {
    {
        const std::lock_guard lock(m_mutex);
        m_closing = true;
    }
    m_wake.notify_all();
    for (std::thread& helper : m_helpers)
        helper.join();
}

void ThreadTeam::run(int count, Task task, void* context) {
    if (count > 1)
        start();
    m_task = task;
    m_context = context;
    m_count = count;
    m_unfinished = count;
    m_untaken = count;
    if (count > 1 && m_sleepers > 0) {
        const std::lock_guard lock(m_mutex);
        m_wake.notify_all();
    }
    workOffRound();
    while (m_unfinished > 0)
        std::this_thread::yield();
}

void ThreadTeam::start() {
    try {
        while (int(m_helpers.size()) + 1 < m_size)
            m_helpers.emplace_back([this] { help(); });
    } catch (const std::system_error&) {
        // The answer does not depend on the number of threads, so go on with those that started.
        m_size = int(m_helpers.size()) + 1;
    }
}

void ThreadTeam::help() {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::microseconds spinTime(300);
    const auto wanted = [this] { return m_untaken > 0 || m_closing; };
    while (!m_closing) {
        workOffRound();
        for (const auto until = Clock::now() + spinTime; !wanted() && Clock::now() < until;)
            std::this_thread::yield();
        if (wanted())
            continue;
        std::unique_lock lock(m_mutex);
        ++m_sleepers;
        m_wake.wait(lock, wanted);
        --m_sleepers;
    }
}

void ThreadTeam::workOffRound() {
    // Whoever takes an index holds the round open, so the task that it then reads is that round's.
    for (int untaken = m_untaken; untaken > 0;) {
        if (!m_untaken.compare_exchange_weak(untaken, untaken - 1))
            continue;
        m_task(m_context, m_count - untaken);
        --m_unfinished;
        untaken = m_untaken;
    }
}

} // namespace sokoscope
