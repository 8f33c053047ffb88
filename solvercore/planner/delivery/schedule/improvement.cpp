// Wider beams come first and exact searches last, because a better plan lets an exact search drop more
// positions.

#include "planner/delivery/schedule/improvement.h"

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

    bool run() {
        namespace tune = tuning::improvement;
        assert(m_best.solves(m_problem));

        if (m_best.ranking().countsLegs())
            return runForLegs();

        // Step 1. Try a short beam and a short proof. On an easy map nothing more is needed.
        const std::uint64_t early = tune::earlyBeamShare.of(m_schedule.beam);
        if (early > tune::leastEarlyBeam) {
            widenBeam(early);
            if (searchExactly(0, tune::earlyMinProof.of(early), early * tune::earlyMaxProof))
                return true;
        }

        // Step 2. Widen the beam. It steers by turns, which finds good plans most surely under any objective.
        widenBeam(m_schedule.beam);

        // Step 3. If the objective counts steps, start again with a beam that counts them too.
        if (Weights::of(m_best.ranking()).step > 0) {
            restartBeam();
            widenBeam(std::max(m_schedule.beam, tune::leastSecondBeam));
        }

        // Step 4. Polish the best plan, and try to prove that it is the best.
        const std::uint64_t factor =
            m_best.ranking().objective == Objective::Turns ? 1 : tune::polishFactorWithSteps;
        return searchExactly(m_schedule.polish * factor, m_schedule.minProof, m_schedule.maxProof);
    }

    void runBeam() {
        restartBeam();
        widenBeam(std::max(m_schedule.beam, tuning::improvement::leastSecondBeam));
    }

private:
    /// Fewest turns is a poor guide to a mecanum car's time, so all the work goes to the beam that prices it.
    bool runForLegs() {
        restartBeam();
        widenBeam(std::max(m_schedule.beam * tuning::legs::beamFactor, tuning::legs::leastBeam));
        return searchExactly(0, m_schedule.minProof, m_schedule.maxProof);
    }

    std::uint64_t after(std::uint64_t work) const { return m_monitor.limitAfter(work, m_workLimit); }

    void restartBeam() {
        m_steering = m_best.ranking();
        m_width = tuning::improvement::secondBeamStart.of(m_schedule.firstWidth);
        m_workPerWidth = 0;
        m_beamCanGrow = true;
    }

    /// As wide as the cost of the last pass says can be afforded.
    std::uint64_t nextWidth(std::uint64_t workLeft) const {
        namespace tune = tuning::improvement;
        const std::uint64_t affordable =
            m_workPerWidth == 0 ? m_width * tune::blindGrowth : workLeft / m_workPerWidth;
        const bool needsMiddlePass = affordable > m_width * tune::farGrowth;
        return needsMiddlePass ? std::min(m_width * tune::middleGrowth, tune::middleShare.of(affordable))
                               : affordable;
    }

    void widenBeam(std::uint64_t work) {
        if (work == 0)
            return;
        const std::uint64_t end = after(work);
        BeamSearch beam(m_problem, m_best, m_monitor, m_arena, m_schedule.beamSettings(), m_steering);
        while (m_beamCanGrow && m_monitor.within(end)) {
            const std::uint64_t width =
                std::min<std::uint64_t>(nextWidth(m_monitor.workLeft(end)), beam.widest());
            if (width < tuning::improvement::leastGrowth.of(m_width))
                return;
            const PhaseScope phase(m_monitor, Phase::Beam);
            const std::uint64_t began = m_monitor.work();
            m_beamCanGrow = beam.run(static_cast<int>(width), after(tuning::improvement::overrun * work));
            m_width = width;
            m_workPerWidth = (m_monitor.work() - began) / width + 1;
        }
    }

    /// Polishing and the proof share one lower bound, so tables that are built for one also serve the other.
    bool searchExactly(std::uint64_t polishWork, std::uint64_t minProof, std::uint64_t maxProof) {
        Arena arena = m_arena;
        const Arena pool(arena.take<std::byte>(tuning::improvement::boundMemory.of(arena.bytesLeft())));
        LowerBound bound(m_problem, m_best.ranking(), pool, m_monitor, m_schedule.lanes);
        if (!bound.fits())
            return false;
        m_best.raiseBound(bound.turnsFromStart());
        if (polishWork > 0)
            polishPlan(m_problem, m_best, bound, m_schedule.lanes, after(polishWork), arena, m_monitor);
        const PhaseScope phase(m_monitor, Phase::Proof);
        const bool proved = ExactSearch(m_problem, m_best, bound, nullptr, arena, m_monitor, m_schedule.lanes)
                                .run({after(minProof), after(maxProof)});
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
    std::uint64_t m_width = m_schedule.firstWidth;
    std::uint64_t m_workPerWidth = 0;
    bool m_beamCanGrow = true;
};

} // namespace

bool improvePlan(const Problem& problem, BestPlan& best, const Schedule& schedule, std::uint64_t workLimit,
                 Arena arena, Monitor& monitor) {
    return Improvement(problem, best, schedule, workLimit, arena, monitor).run();
}

void improveByBeam(const Problem& problem, BestPlan& best, const Schedule& schedule, std::uint64_t workLimit,
                   Arena arena, Monitor& monitor) {
    Improvement(problem, best, schedule, workLimit, arena, monitor).runBeam();
}

} // namespace sokoscope::planner
