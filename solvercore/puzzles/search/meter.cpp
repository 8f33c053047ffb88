#include "puzzles/search/meter.h"

#include <new>

namespace sokoscope::puzzles {

void Meter::reachDepth(int depth) {
    m_stats.depth = depth;
    if (m_control.progressed)
        m_control.progressed(m_stats);
}

void Meter::throwIfCancelled() const {
    if (m_control.shouldStop && m_control.shouldStop())
        throw SearchAbandoned{Ending::Cancelled};
}

void Meter::poll() {
    constexpr std::uint64_t nodesBetweenPolls = 1 << 15;
    m_nextPoll = m_stats.generated + nodesBetweenPolls;
    if (limits().nodes != 0) {
        if (m_stats.generated >= limits().nodes)
            throw SearchAbandoned{Ending::NodeCap};
        m_nextPoll = std::min(m_nextPoll, limits().nodes);
    }
    throwIfCancelled();
    if (m_control.progressed)
        m_control.progressed(m_stats);
}

void* Meter::do_allocate(std::size_t bytes, std::size_t alignment) {
    if (bytes > limits().memoryBytes - m_bytes)
        throw std::bad_alloc();
    void* memory = std::pmr::new_delete_resource()->allocate(bytes, alignment);
    m_bytes += bytes;
    m_stats.peakBytes = std::max(m_stats.peakBytes, m_bytes);
    return memory;
}

void Meter::do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) {
    std::pmr::new_delete_resource()->deallocate(memory, bytes, alignment);
    m_bytes -= bytes;
}

} // namespace sokoscope::puzzles
