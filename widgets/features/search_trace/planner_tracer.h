#pragma once

#include "document/played_path.h"
#include "document/trace/trace_recorder.h"
#include "planner/host.h"

#include <memory>

namespace sokoscope {

/// The `plan` of a TraceImprovement that the planner made. A sample's `state` is a Board.
struct TracedPlan {
    std::shared_ptr<const Request> request;
    std::shared_ptr<const std::optional<Recognition>> recognition;
    Plan plan;
};

/// Writes what the planner reports into a trace, which it finishes as it dies. Heat is by the car's cell.
class PlannerTracer final : public Observer {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::PlannerTracer)

public:
    explicit PlannerTracer(const Request& request);
    ~PlannerTracer();
    Q_DISABLE_COPY_MOVE(PlannerTracer)

    std::shared_ptr<const TraceRecorder> recorder() const { return m_recorder; }

    void phaseBegan(Phase phase) override;
    void phaseEnded(Phase phase, const Counters& counters) override;
    void progressed(const Counters& counters) override;
    void recognised(const Recognition& recognition) override;
    void improved(const Plan& plan) override;
    void boundRaised(int turns) override;
    void sampled(const Board& board, std::optional<PruneRule> rule) override;

private:
    static TraceTerms terms();

    std::shared_ptr<TraceRecorder> m_recorder;
    std::shared_ptr<const Request> m_request;
    std::shared_ptr<const std::optional<Recognition>> m_recognition;
    PathCost m_routeCost;
};

} // namespace sokoscope
