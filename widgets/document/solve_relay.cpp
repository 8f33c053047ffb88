#include "document/solve_relay.h"

#include "analysis/whole_path.h"

namespace sokoscope {

SolveRelay::SolveRelay(const Job& job, Receivers receivers, std::shared_ptr<Observer> next)
    : m_job(job), m_receivers(std::move(receivers)), m_next(std::move(next)) {
    m_sincePost.start();
}

void SolveRelay::phaseBegan(Phase phase) {
    if (m_next)
        m_next->phaseBegan(phase);
    m_progress.phase = phase;
    postIfDue();
}

void SolveRelay::phaseEnded(Phase phase, const Counters& counters) {
    if (m_next)
        m_next->phaseEnded(phase, counters);
}

void SolveRelay::progressed(const Counters& counters) {
    if (m_next)
        m_next->progressed(counters);
    m_progress.expanded = counters.expanded;
    postIfDue();
}

void SolveRelay::recognised(const Recognition& recognition) {
    if (m_next)
        m_next->recognised(recognition);
    m_recognition = recognition;
    m_unpostedPlan.reset();
}

void SolveRelay::improved(const Plan& plan) {
    if (m_next)
        m_next->improved(plan);
    m_progress.best = wholeCost(m_recognition, plan);
    m_unpostedPlan = plan;
    postIfDue();
}

void SolveRelay::advanced(const Path& path) {
    if (m_next)
        m_next->advanced(path);
    m_furthest = path.view();
}

void SolveRelay::boundRaised(int turns) {
    if (m_next)
        m_next->boundRaised(turns);
}

void SolveRelay::sampled(const Board& board, std::optional<PruneRule> rule) {
    if (m_next)
        m_next->sampled(board, rule);
}

void SolveRelay::postIfDue() {
    constexpr int intervalMs = 80;
    if (m_sincePost.elapsed() < intervalMs)
        return;
    m_sincePost.restart();
    if (m_unpostedPlan)
        m_job.post([receive = m_receivers.plan, route = m_recognition, plan = *m_unpostedPlan] {
            receive(route, plan);
        });
    m_unpostedPlan.reset();
    m_job.post([receive = m_receivers.progress, progress = m_progress] { receive(progress); });
}

} // namespace sokoscope
