// Two routes that end in the same position have the same future, so the one that costs more is dropped.

#pragma once

#include "planner/recognition/scan_game.h"

#include <span>

namespace sokoscope::planner {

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
        assert(storage.empty() || std::has_single_bit(storage.size()));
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
