// Watching a solve while it runs. An observer cannot change the answer.

#pragma once

#include "planner/result.h"

namespace sokoscope {

enum class Phase : std::uint8_t {
    Recognition,
    Deadlocks,   ///< The named rules, on the start position.
    Beam,        ///< One pass of the beam search; a solve has several, each wider.
    Feasibility, ///< The complete search, for any plan at all.
    Polish,      ///< Exact search around the best plan.
    Bounds,      ///< Building the tables of lower bounds.
    Proof,       ///< Exact search of everything that could beat the best plan.
};

/// Why the search dropped a position.
enum class PruneRule : std::uint8_t { DeadBox, ExitContention, FrozenBoxes, Duplicate, Bound, BeamWidth };

inline constexpr int pruneRuleCount = 6;

/// Running totals since the solve began.
struct Counters {
    std::uint64_t work = 0;
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::array<std::uint64_t, pruneRuleCount> pruned{};
};

/// Receives the trace, always on the thread that called the planner. It stamps times with its own clock.
class Observer {
public:
    virtual void phaseBegan(Phase /*phase*/) {}

    virtual void phaseEnded(Phase /*phase*/, const Counters& /*counters*/) {}

    /// Every few milliseconds of work.
    virtual void progressed(const Counters& /*counters*/) {}

    /// At deep effort a better route may follow. The plans before it are then void.
    virtual void recognised(const Recognition& /*recognition*/) {}

    /// A better plan, already replayed. After recognition, it starts where that ended.
    virtual void improved(const Plan& /*plan*/) {}

    /// While there is no plan: a path from the same start that delivers more boxes, or as many after more
    /// blasts, than any before it. If recognition fails: the route that read the most.
    virtual void advanced(const Path& /*path*/) {}

    virtual void boundRaised(int /*turns*/) {}

    /// A position that the search expanded, or dropped by `rule`. Samples thin out as the search goes on,
    /// to some thousands in all. Boxes of equal label, and bombs, may have swapped numbers.
    virtual void sampled(const Board& /*board*/, std::optional<PruneRule> /*rule*/) {}

protected:
    ~Observer() = default;
};

} // namespace sokoscope
