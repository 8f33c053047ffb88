#pragma once

#include "planner/recognition/scan_game.h"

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
        if (!m_isHeap)
            std::make_heap(m_items.data(), m_items.data() + m_size, std::greater<>());
        m_isHeap = true;
        std::pop_heap(m_items.data(), m_items.data() + m_size, std::greater<>());
        if (--m_size < m_items.size() / 4)
            m_cutoff = std::numeric_limits<Score>::max() - (droppedAny() ? 1 : 0);
        return m_items[m_size];
    }

private:
    std::span<OpenRoute> m_items;
    std::size_t m_size = 0;
    Score m_cutoff = std::numeric_limits<Score>::max();
    bool m_isHeap = false;
};

/// The least cost seen of each position, by heading. It forgets on a collision, which only repeats work.
class ArrivalTable {
public:
    struct Entry {
        std::uint64_t key;
        std::array<Score, 4> cost;
    };

    ArrivalTable() = default;

    /// The size of `storage` is a power of two.
    ArrivalTable(std::span<Entry> storage, Score maxTurnCost)
        : m_entries(storage), m_maxTurnCost(maxTurnCost) {
        for (Entry& entry : m_entries)
            entry.key = 0;
    }

    static std::uint64_t keyOf(std::uint64_t layoutKey, TargetBits unread, Cell car) {
        return mixIntoKey(layoutKey, unread << 8 | static_cast<TargetBits>(car.index())) | 1;
    }

    /// Whether another arrival is cheaper, even if it has to turn to this one's heading.
    bool isBeaten(std::uint64_t key, Direction heading, Score cost) const {
        const Entry& entry = m_entries[slotOf(key)];
        return entry.key == key && entry.cost[indexOf(heading)] < cost;
    }

    /// False, and unchanged, if another arrival is as cheap.
    bool record(std::uint64_t key, Direction heading, Score cost) {
        if (isBeaten(key, heading, cost + 1))
            return false;
        Entry& entry = m_entries[slotOf(key)];
        for (Score& known : entry.cost)
            known = entry.key == key ? std::min(known, cost + m_maxTurnCost) : cost + m_maxTurnCost;
        entry.key = key;
        entry.cost[indexOf(heading)] = cost;
        return true;
    }

private:
    std::size_t slotOf(std::uint64_t key) const {
        return static_cast<std::size_t>(key >> 32) & (m_entries.size() - 1);
    }

    std::span<Entry> m_entries;
    Score m_maxTurnCost = 0;
};

} // namespace sokoscope::planner
