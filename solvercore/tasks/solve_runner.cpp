#include "tasks/solve_runner.h"

#include "tasks/thread_team.h"

#include <QThread>

namespace sokoscope {

int coreCount() {
    return std::max(1, QThread::idealThreadCount());
}

SolveRunner::SolveRunner(const RunnerOptions& options) : m_options(options) {
    if (const int threads = options.threads > 0 ? options.threads : coreCount(); threads > 1)
        m_team = std::make_unique<ThreadTeam>(threads);
}

SolveRunner::~SolveRunner() = default;

Result SolveRunner::solve(const Request& request, Observer* observer) {
    Result result = sokoscope::solve(request, host(request.budget.effort, observer));
    if (ranShortOfMemory() && !stopped() && result.reason && result.reason->code == ReasonCode::Cancelled)
        result.reason->code = ReasonCode::WorkspaceFull;
    return result;
}

std::vector<Candidate> SolveRunner::rankPairings(const Request& request, const Result& result, int count) {
    // A time limit would all go to the first pairing, so each gets the effort's budget instead.
    Request bounded = request;
    bounded.budget.untilStopped = false;
    std::vector<Candidate> best(count);
    const Host lent = host(request.budget.effort);
    m_deadline.reset();
    best.resize(sokoscope::rankPairings(bounded, result, lent, best));
    return best;
}

Solvability SolveRunner::decideSolvable(const Board& board, const Budget& budget) {
    return sokoscope::decideSolvable(board, budget, host(budget.effort));
}

Host SolveRunner::host(Effort effort, Observer* observer) {
    if (m_options.timeLimit)
        m_deadline = std::chrono::steady_clock::now() + *m_options.timeLimit;
    return {workspace(effort), this, observer, m_team.get()};
}

bool SolveRunner::shouldStop() {
    return stopped() || (m_memory && m_memory->isExhausted()) ||
           (m_deadline && std::chrono::steady_clock::now() >= *m_deadline);
}

std::span<std::byte> SolveRunner::workspace(Effort effort) {
    const std::size_t wanted = workspaceBytes(m_options.profile, effort);
    if (!m_memory || wanted > m_mostWantedBytes)
        m_memory.emplace(m_mostWantedBytes = wanted);
    const std::span<std::byte> lent = m_memory->lend(wanted);
    m_narrowed = lent.size() < wanted;
    return lent;
}

} // namespace sokoscope
