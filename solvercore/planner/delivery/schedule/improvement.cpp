#include "planner/delivery/schedule/improvement.h"

#include "planner/delivery/beam/beam_search.h"
#include "planner/delivery/exact/exact_search.h"

#include <memory>

namespace sokoscope::planner {

namespace {

class Improvement {
public:
    Improvement(const Problem& problem, BestPlan& best, const Schedule& schedule, std::uint64_t workLimit,
                Arena arena, Monitor& monitor)
        : m_problem(problem), m_best(best), m_schedule(schedule), m_workLimit(workLimit), m_arena(arena),
          m_monitor(monitor) {}

    bool run() {
        // An easy proof makes the rest needless, so one is tried after a short beam.
        const std::uint64_t early = m_schedule.beam / 16;
        if (early > 50'000) {
            widenBeam(early);
            if (searchExactly(0, early / 4, early * 2))
                return true;
        }
        widenBeam(m_schedule.beam);
        // Steering by turns finds good plans most surely, whatever the objective. Its own weights come
        // second.
        if (const Weights own = Weights::of(m_best.ranking()); own.step > 0) {
            m_weights = own;
            m_width = m_schedule.firstWidth / 2;
            m_workPerWidth = 0;
            m_beamCanGrow = true;
            widenBeam(std::max<std::uint64_t>(m_schedule.beam, 200'000));
        }
        // Exact drives cost several times more to work out under the other objectives.
        const std::uint64_t dearer = m_best.ranking().objective == Objective::Turns ? 1 : 8;
        return searchExactly(m_schedule.polish * dearer, m_schedule.minProof, m_schedule.maxProof);
    }

private:
    std::uint64_t after(std::uint64_t work) const { return std::min(m_workLimit, m_monitor.work() + work); }

    /// Each pass is as wide as the last one's cost says can be afforded, growing eightfold at most.
    void widenBeam(std::uint64_t work) {
        if (work == 0)
            return;
        const std::uint64_t end = after(work);
        BeamSearch beam(m_problem, m_best, m_monitor, m_arena, m_schedule, m_weights);
        while (m_beamCanGrow && m_monitor.within(end)) {
            const std::uint64_t affordable =
                m_workPerWidth == 0 ? m_width * 2 : (end - m_monitor.work()) / m_workPerWidth;
            const std::uint64_t wanted =
                affordable > m_width * 24 ? std::min(m_width * 8, affordable / 12) : affordable;
            const std::uint64_t width = std::min<std::uint64_t>(wanted, beam.widest());
            if (width < m_width * 3 / 2)
                return;
            const PhaseScope phase(m_monitor, Phase::Beam);
            const std::uint64_t began = m_monitor.work();
            m_beamCanGrow = beam.run(static_cast<int>(width), after(2 * work));
            m_width = width;
            m_workPerWidth = (m_monitor.work() - began) / width + 1;
        }
    }

    void polish(LowerBound& bound, Arena arena, std::uint64_t end) {
        constexpr std::array<Neighbourhood::Size, 5> sizes{{{1, 1}, {1, 3}, {2, 1}, {1, 12}, {2, 3}}};
        const std::span<Neighbourhood> neighbourhood = arena.take<Neighbourhood>(1);
        const PhaseScope phase(m_monitor, Phase::Polish);
        for (std::size_t size = 0; size < sizes.size() && !neighbourhood.empty();) {
            const PathCost before = m_best.plan()->cost;
            std::construct_at(neighbourhood.data(), m_problem, m_best.plan()->path.view(), sizes[size]);
            if (!ExactSearch(m_problem, m_best, bound, neighbourhood.data(), arena, m_monitor,
                             m_schedule.lanes)
                     .run({end, end}))
                return;
            size = m_best.plan()->cost == before ? size + 1 : 0;
        }
    }

    bool searchExactly(std::uint64_t polishWork, std::uint64_t sureWork, std::uint64_t mostWork) {
        Arena arena = m_arena;
        LowerBound bound(m_problem, m_best.ranking(), Arena(arena.take<std::byte>(arena.bytesLeft() * 2 / 5)),
                         m_monitor, m_schedule.lanes);
        if (!bound.fits())
            return false;
        m_best.raiseBound(bound.turnsFromStart());
        if (polishWork > 0)
            polish(bound, arena, after(polishWork));
        const PhaseScope phase(m_monitor, Phase::Proof);
        const bool proved = ExactSearch(m_problem, m_best, bound, nullptr, arena, m_monitor, m_schedule.lanes)
                                .run({after(sureWork), after(mostWork)});
        m_best.raiseBound(bound.turnsFromStart());
        return proved;
    }

    const Problem& m_problem;
    BestPlan& m_best;
    const Schedule& m_schedule;
    std::uint64_t m_workLimit;
    Arena m_arena;
    Monitor& m_monitor;
    Weights m_weights;
    std::uint64_t m_width = m_schedule.firstWidth;
    std::uint64_t m_workPerWidth = 0;
    bool m_beamCanGrow = true;
};

} // namespace

bool improvePlan(const Problem& problem, BestPlan& best, const Schedule& schedule, std::uint64_t workLimit,
                 Arena arena, Monitor& monitor) {
    return Improvement(problem, best, schedule, workLimit, arena, monitor).run();
}

} // namespace sokoscope::planner
