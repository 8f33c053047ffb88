// Wider beams come first and exact searches last, because a better plan lets an exact search drop more
// positions.

#include "planner/delivery/schedule/improvement.h"

#include "planner/build_options.h"
#include "planner/common/own_frame.h"
#include "planner/delivery/beam/beam_search.h"
#include "planner/delivery/exact/exact_search.h"
#include "planner/delivery/schedule/polish.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

namespace {

class Improvement {
public:
    Improvement(const Problem& problem, BestPlan& best, const Schedule& schedule, std::uint64_t workLimit,
                Arena arena, Monitor& monitor)
        : m_problem(problem), m_best(best), m_schedule(schedule), m_workLimit(workLimit), m_arena(arena),
          m_monitor(monitor) {}

    bool run(const std::optional<FirstPlan>& first) {
        namespace tune = tuning::improvement;
        assert(m_best.solves(m_problem));

        if (m_best.ranking().countsLegs())
            return runForLegs();

        // Step 1. A plan of the complete search is poor, so even quick effort gives the beam another try.
        if (first)
            m_beam = first->beam;
        if (first && first->isRough)
            widenBeam(
                std::max(tune::rescueBeam, tuning::first_plan::growth * m_beam.width * m_beam.workPerWidth));

        // Step 2. If the objective counts steps, start again with a beam that counts them too.
        std::uint64_t beam = m_schedule.beamFor(*m_best.cost());
        if (Weights::of(m_best.ranking()).step > 0) {
            restartBeam();
            beam = std::max(beam, tune::leastSecondBeam);
        }

        // Step 3. Try a short beam and a short proof. On an easy map nothing more is needed.
        if (m_schedule.triesEarlyProof) {
            const std::uint64_t early = std::max(tune::earlyBeamShare.of(beam), tune::leastEarlyBeam);
            widenBeam(early);
            if (searchExactly({.minProof = tune::earlyMinProof.of(early),
                               .maxProof = std::max(early * tune::earlyMaxProof, tune::leastEarlyMaxProof)}))
                return true;
        }

        // Step 4. Widen the beam.
        widenBeam(beam);

        // Step 5. Polish the best plan, and try to prove that it is the best.
        m_workLimit += m_schedule.overtime;
        return searchExactly(
            {m_schedule.errands, m_schedule.polish, m_schedule.minProof, m_schedule.maxProof});
    }

    void runBeam() {
        restartBeam();
        widenBeam(std::max(m_schedule.beamFor(*m_best.cost()), tuning::improvement::leastSecondBeam));
    }

private:
    struct ExactWork {
        std::uint64_t errands = 0;
        std::uint64_t polish = 0;
        std::uint64_t minProof = 0;
        std::uint64_t maxProof = 0;
    };

    /// Fewest turns is a poor guide to a mecanum car's time, so all the work goes to the beam that prices it.
    bool runForLegs() {
        restartBeam();
        widenBeam(
            std::max(m_schedule.beamFor(*m_best.cost()) * tuning::legs::beamFactor, tuning::legs::leastBeam));
        return searchExactly({.minProof = m_schedule.minProof, .maxProof = m_schedule.maxProof});
    }

    std::uint64_t after(std::uint64_t work) const { return m_monitor.limitAfter(work, m_workLimit); }

    void restartBeam() {
        m_steering = m_best.ranking();
        m_beam = {tuning::improvement::secondBeamStart};
    }

    /// As wide as the cost of the last pass says can be afforded.
    std::uint64_t nextWidth(std::uint64_t workLeft) const {
        namespace tune = tuning::improvement;
        const std::uint64_t affordable =
            m_beam.workPerWidth == 0 ? m_beam.width * tune::blindGrowth : workLeft / m_beam.workPerWidth;
        const bool needsMiddlePass = affordable > m_beam.width * tune::farGrowth;
        return needsMiddlePass ? std::min(m_beam.width * tune::middleGrowth, tune::middleShare.of(affordable))
                               : affordable;
    }

    SOKOSCOPE_OWN_FRAME void widenBeam(std::uint64_t work) {
        if (work == 0)
            return;
        const std::uint64_t end = after(work);
        BeamSearch beam(m_problem, m_best, m_monitor, m_arena, m_schedule.beamSettings(), m_steering);
        while (m_beam.canGrow && m_monitor.within(end)) {
            const std::uint64_t width =
                std::min<std::uint64_t>(nextWidth(m_monitor.workLeft(end)), beam.widest());
            if (width < tuning::improvement::leastGrowth.of(m_beam.width))
                return;
            const PhaseScope phase(m_monitor, Phase::Beam);
            const std::uint64_t began = m_monitor.work();
            m_beam.canGrow = beam.run(static_cast<int>(width), after(tuning::improvement::overrun * work));
            m_beam.width = width;
            m_beam.workPerWidth = (m_monitor.work() - began) / width + 1;
        }
    }

    /// Polishing and the proof share one lower bound, so tables that are built for one also serve the other.
    SOKOSCOPE_OWN_FRAME bool searchExactly(const ExactWork& work) {
        Arena arena = m_arena;
        const Arena pool(arena.take<std::byte>(tuning::improvement::boundMemory.of(arena.bytesLeft())));
        LowerBound bound(m_problem, m_best.ranking(), pool, m_monitor, m_schedule.lanes);
        if (!bound.fits())
            return false;
        bound.addErrands(std::min(work.errands, m_monitor.workLeft(m_workLimit)));
        m_best.raiseBound(bound.turnsFromStart());
        if (build::hasHigherEfforts && work.polish > 0)
            polishPlan(m_problem, m_best, bound, m_schedule.lanes, after(work.polish), arena, m_monitor);
        const PhaseScope phase(m_monitor, Phase::Proof);
        const bool proved = ExactSearch(m_problem, m_best, bound, nullptr, arena, m_monitor, m_schedule.lanes)
                                .run({after(work.minProof), after(work.maxProof)});
        m_best.raiseBound(bound.turnsFromStart());
        return proved;
    }

    const Problem& m_problem;
    BestPlan& m_best;
    const Schedule& m_schedule;
    std::uint64_t m_workLimit;
    Arena m_arena;
    Monitor& m_monitor;
    Ranking m_steering;
    BeamProgress m_beam{static_cast<std::uint64_t>(m_schedule.firstWidth)};
};

} // namespace

SOKOSCOPE_OWN_FRAME bool improvePlan(const Problem& problem, BestPlan& best,
                                     const std::optional<FirstPlan>& first, const Schedule& schedule,
                                     std::uint64_t workLimit, Arena arena, Monitor& monitor) {
    return Improvement(problem, best, schedule, workLimit, arena, monitor).run(first);
}

void improveByBeam(const Problem& problem, BestPlan& best, const Schedule& schedule, std::uint64_t workLimit,
                   Arena arena, Monitor& monitor) {
    Improvement(problem, best, schedule, workLimit, arena, monitor).runBeam();
}

} // namespace sokoscope::planner
