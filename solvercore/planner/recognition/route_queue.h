// The routes that wait in one layer of the route search. A route is stored as its last move and a link to the
// rest.

#pragma once

#include "planner/recognition/scan_game.h"
#include "planner/recognition/tuning.h"

#include <functional>
#include <limits>
#include <span>
#include <tuple>

namespace sokoscope::planner {

/// The last move of a route, linked to the moves before it.
struct RouteLink {
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    std::uint32_t parent;
    TargetBits unread;
    ScanMove move;
};

/// A route waiting to be extended.
struct OpenRoute {
    Score rank; ///< Its cost and all estimates.
    Score cost;
    RouteLink link;
    std::uint16_t family; ///< A hash that routes share if they differ only in where objects stand.
    std::uint8_t repeats; ///< How many routes of its family were extended when it was last ranked.

    /// A total order, so that no library's heap or selection can change the answer.
    bool operator>(const OpenRoute& other) const {
        return std::tie(rank, link.parent, link.move) >
               std::tie(other.rank, other.link.parent, other.link.move);
    }
};

/// A priority queue in fixed storage, which drops its worse half when full.
class RouteQueue {
public:
    RouteQueue() = default;

    explicit RouteQueue(std::span<OpenRoute> storage) : m_items(storage) {}

    bool empty() const { return m_size == 0; }

    std::size_t size() const { return m_size; }

    bool droppedAny() const { return m_cutoff != std::numeric_limits<Score>::max(); }

    bool admits(Score rank) const { return rank <= m_cutoff; }

    void push(const OpenRoute& route) {
        if (m_size == m_items.size()) {
            OpenRoute* const middle = m_items.data() + m_size / 2;
            std::nth_element(m_items.data(), middle, m_items.data() + m_size,
                             [](const OpenRoute& a, const OpenRoute& b) { return b > a; });
            m_cutoff = middle->rank;
            m_size /= 2;
            m_isHeap = false;
        }
        m_items[m_size++] = route;
        if (m_isHeap)
            std::push_heap(m_items.data(), m_items.data() + m_size, std::greater<>());
    }

    OpenRoute pop() {
        assert(!empty());
        if (!m_isHeap)
            std::make_heap(m_items.data(), m_items.data() + m_size, std::greater<>());
        m_isHeap = true;
        std::pop_heap(m_items.data(), m_items.data() + m_size, std::greater<>());
        // There is room again, so admit every rank. One less than the maximum remembers that some were
        // dropped.
        if (--m_size < tuning::routes::queueRefill.of(m_items.size()))
            m_cutoff = std::numeric_limits<Score>::max() - (droppedAny() ? 1 : 0);
        return m_items[m_size];
    }

private:
    std::span<OpenRoute> m_items;
    std::size_t m_size = 0;
    Score m_cutoff = std::numeric_limits<Score>::max();
    bool m_isHeap = false;
};

} // namespace sokoscope::planner
