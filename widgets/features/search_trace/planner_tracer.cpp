#include "features/search_trace/planner_tracer.h"

#include "text/cost_text.h"
#include "text/messages.h"

namespace sokoscope {

TraceTerms PlannerTracer::terms() {
    TraceTerms terms{.counters = {tr("Expanded"), tr("Generated")}, .costUnit = tr("Turns")};
    for (int index = 0; index <= static_cast<int>(Phase::Proof); ++index)
        terms.phases.append({nameOf(static_cast<Phase>(index)), describe(static_cast<Phase>(index))});
    for (int index = 0; index < pruneRuleCount; ++index)
        terms.pruneRules.append(
            {nameOf(static_cast<PruneRule>(index)), describe(static_cast<PruneRule>(index))});
    return terms;
}

PlannerTracer::PlannerTracer(const Request& request)
    : m_recorder(std::make_shared<TraceRecorder>(terms())),
      m_request(std::make_shared<const Request>(request)),
      m_recognition(std::make_shared<const std::optional<Recognition>>()) {}

PlannerTracer::~PlannerTracer() {
    m_recorder->finish();
}

void PlannerTracer::phaseBegan(Phase phase) {
    m_recorder->beginPhase(static_cast<int>(phase));
}

void PlannerTracer::phaseEnded(Phase /*phase*/, const Counters& counters) {
    progressed(counters);
    m_recorder->endPhase();
}

void PlannerTracer::progressed(const Counters& counters) {
    std::array<quint64, pruneRuleCount> pruned{};
    std::ranges::copy(counters.pruned, pruned.begin());
    m_recorder->setTotals(std::array<quint64, 2>{counters.expanded, counters.generated}, pruned);
}

void PlannerTracer::recognised(const Recognition& recognition) {
    m_recognition = std::make_shared<const std::optional<Recognition>>(recognition);
    m_routeCost = recognition.cost;
}

void PlannerTracer::improved(const Plan& plan) {
    const PathCost cost = m_routeCost + plan.cost;
    m_recorder->addImprovement(cost.turns, costText(cost, m_request->ranking.robot),
                               TracedPlan{m_request, m_recognition, plan});
}

void PlannerTracer::boundRaised(int turns) {
    m_recorder->raiseBound(m_routeCost.turns + turns);
}

void PlannerTracer::sampled(const Board& board, std::optional<PruneRule> rule) {
    m_recorder->addHeat(board.car.index());
    m_recorder->addSample(board, rule ? std::optional(static_cast<int>(*rule)) : std::nullopt);
}

} // namespace sokoscope
