#pragma once

#include "puzzles/search/control.h"

#include <algorithm>
#include <memory_resource>

namespace sokoscope::puzzles {

/// Thrown through an algorithm to end it early, so that no algorithm has to test for limits.
struct SearchAbandoned {
    Ending ending;
};

/// Counts a search's work, lends it all its memory, and ends it when a limit is passed.
class Meter final : public std::pmr::memory_resource {
public:
    explicit Meter(const SearchControl& control) : m_control(control) {}

    void countGenerated(int depth) {
        const auto slot = static_cast<std::size_t>(std::min(depth, SearchStats::deepestCounted));
        if (slot >= m_stats.nodesByDepth.size())
            m_stats.nodesByDepth.resize(slot + 1);
        ++m_stats.nodesByDepth[slot];
        if (++m_stats.generated >= m_nextPoll)
            poll();
    }

    void countExpanded(std::uint64_t key) {
        ++m_stats.expanded;
        m_stats.lastExpanded = key;
    }

    void countRepeat() { ++m_stats.repeats; }

    void countOverBound() { ++m_stats.overBound; }

    void countStored() { ++m_stats.stored; }

    void reachDepth(int depth);
    void throwIfCancelled() const;

    const SearchLimits& limits() const { return m_control.limits; }

    const SearchStats& stats() const { return m_stats; }

private:
    void poll();
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;

    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    const SearchControl& m_control;
    SearchStats m_stats;
    std::uint64_t m_nextPoll = 0;
    std::size_t m_bytes = 0;
};

} // namespace sokoscope::puzzles
