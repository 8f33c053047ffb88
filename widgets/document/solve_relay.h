#pragma once

#include "document/solve_controller.h"

#include <QElapsedTimer>

namespace sokoscope {

/// Observes a solve on its worker. It posts plans and progress to the GUI thread, at a rate that the window
/// can draw, and passes the whole trace on to another observer.
class SolveRelay final : public Observer {
public:
    /// Called on the GUI thread, and only while the job is current.
    struct Receivers {
        std::function<void(const SolveProgress&)> progress;
        std::function<void(const std::optional<Recognition>&, const Plan&)> plan;
    };

    SolveRelay(const Job& job, Receivers receivers, std::shared_ptr<Observer> next);

    void phaseBegan(Phase phase) override;
    void phaseEnded(Phase phase, const Counters& counters) override;
    void progressed(const Counters& counters) override;
    void recognised(const Recognition& recognition) override;
    void improved(const Plan& plan) override;
    void advanced(const Path& path) override;
    void boundRaised(int turns) override;
    void sampled(const Board& board, std::optional<PruneRule> rule) override;

    /// The last path that `advanced` was given.
    const std::string& furthest() const { return m_furthest; }

private:
    void postIfDue();

    const Job& m_job;
    Receivers m_receivers;
    std::shared_ptr<Observer> m_next;
    SolveProgress m_progress;
    std::optional<Recognition> m_recognition;
    std::string m_furthest;
    std::optional<Plan> m_unpostedPlan;
    QElapsedTimer m_sincePost;
};

} // namespace sokoscope
