// The planner has no clock. Searches report the work that they do, so a budget ends at the same point on
// every machine.

#pragma once

#include "planner/host.h"

namespace sokoscope::planner {

/// A limit that is never reached, with room to add to it.
inline constexpr std::uint64_t unlimitedWork = ~std::uint64_t{0} / 4;

/// Counts one solve's work, polls the stop signal as it grows, and feeds the observer.
class Monitor {
public:
    explicit Monitor(const Host& host) : m_host(host) {}

    /// A unit is about 10 ns of a desktop core.
    void spend(std::uint64_t work) {
        m_counters.work += work;
        if (m_counters.work >= m_nextPoll)
            poll();
    }

    std::uint64_t work() const { return m_counters.work; }

    bool canBeStopped() const { return m_host.stop != nullptr; }

    bool stopped() const { return m_stopped; }

    /// Whether work may go on under a limit on the solve's total.
    bool within(std::uint64_t workLimit) const { return !m_stopped && work() < workLimit; }

    /// The limit that allows `more` work from here, but not past `workLimit`.
    std::uint64_t limitAfter(std::uint64_t more, std::uint64_t workLimit) const {
        return std::min(workLimit, work() + more);
    }

    std::uint64_t workLeft(std::uint64_t workLimit) const { return workLimit - std::min(workLimit, work()); }

    Counters& counters() { return m_counters; }

    Observer* observer() const { return m_host.observer; }

    ParallelFor* threads() const { return m_host.threads; }

    /// True now and then while observed, ever more rarely. Expanded positions, with no rule, come most often.
    bool wantsSample(std::optional<PruneRule> rule = {}) {
        std::uint64_t& next = m_nextSample[rule ? static_cast<int>(*rule) : pruneRuleCount];
        if (!m_host.observer || work() < next)
            return false;
        next = work() + (work() + pollInterval) / (rule ? prunedSampleDivisor : expandedSampleDivisor);
        return true;
    }

private:
    // These set how often the host hears from the planner. They have no part in the search.
    static constexpr std::uint64_t pollInterval = 50'000;
    static constexpr unsigned pollsPerReport = 8;
    static constexpr int prunedSampleDivisor = 16;
    static constexpr int expandedSampleDivisor = 256;

    void poll() {
        m_nextPoll = work() + pollInterval;
        m_stopped = m_stopped || (m_host.stop && m_host.stop->shouldStop());
        if (m_host.observer && ++m_polls % pollsPerReport == 0)
            m_host.observer->progressed(m_counters);
    }

    Host m_host;
    Counters m_counters;
    std::uint64_t m_nextPoll = 0;
    std::array<std::uint64_t, pruneRuleCount + 1> m_nextSample{};
    unsigned m_polls = 0;
    bool m_stopped = false;
};

/// Marks a phase in the trace for as long as it lives.
class PhaseScope {
public:
    PhaseScope(Monitor& monitor, Phase phase) : m_monitor(monitor), m_phase(phase) {
        if (Observer* observer = m_monitor.observer())
            observer->phaseBegan(m_phase);
    }

    ~PhaseScope() {
        if (Observer* observer = m_monitor.observer())
            observer->phaseEnded(m_phase, m_monitor.counters());
    }

    PhaseScope(const PhaseScope&) = delete;
    PhaseScope& operator=(const PhaseScope&) = delete;

private:
    Monitor& m_monitor;
    Phase m_phase;
};

} // namespace sokoscope::planner
