// A search splits each batch of work among lanes. Their number follows from the effort and never from the
// threads; they only read what is shared, and are merged in order. So threads cannot change an answer.

#pragma once

#include "planner/delivery/search/best_plan.h"

namespace sokoscope::planner {

inline constexpr int maxLanes = 8;

/// Runs `task(lane)` for each lane, on the host's threads if it has any.
template <class Task>
void runLanes(Monitor& monitor, int count, Task task) {
    assert(count >= 1 && count <= maxLanes);
    if (count > 1 && monitor.threads()) {
        monitor.threads()->run(
            count, [](void* context, int lane) { (*static_cast<Task*>(context))(lane); }, &task);
        return;
    }
    for (int lane = 0; lane < count; ++lane)
        task(lane);
}

/// What a lane counted during one batch.
class LaneCounters {
public:
    void spend(std::uint64_t work) { m_counters.work += work; }

    void expanded() { ++m_counters.expanded; }

    void generated() { ++m_counters.generated; }

    void pruned(PruneRule rule, const Position& position) {
        if (m_counters.pruned[static_cast<int>(rule)]++ == 0)
            m_firstPruned[static_cast<int>(rule)] = position;
    }

    /// Adds it all to the solve's totals, and starts again.
    void report(Monitor& monitor, const Problem& problem) {
        Counters& total = monitor.counters();
        total.expanded += m_counters.expanded;
        total.generated += m_counters.generated;
        for (int rule = 0; rule < pruneRuleCount; ++rule) {
            total.pruned[rule] += m_counters.pruned[rule];
            if (m_counters.pruned[rule] > 0)
                sample(monitor, problem, m_firstPruned[rule], static_cast<PruneRule>(rule));
        }
        monitor.spend(m_counters.work);
        m_counters = {};
    }

private:
    Counters m_counters;
    std::array<Position, pruneRuleCount> m_firstPruned;
};

} // namespace sokoscope::planner
