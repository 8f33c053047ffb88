// Judging a route is slow, so the judge is shown only a few, and no two that end the same.

#pragma once

#include "planner/recognition/route.h"

namespace sokoscope::planner {

/// Routes that end differently, the lowest expected total first.
class Shortlist {
public:
    Shortlist(std::span<Route> storage, std::size_t endsPerLayout, std::size_t endsPerWalls)
        : m_storage(storage), m_endsPerLayout(endsPerLayout), m_endsPerWalls(endsPerWalls) {}

    bool full() const { return m_size == m_storage.size(); }

    std::span<Route> routes() const { return m_storage.first(m_size); }

    bool hasRoomFor(const ScanState& end) const {
        std::size_t sameWalls = 0;
        std::size_t sameLayout = 0;
        for (const Route& kept : routes()) {
            if (kept.end.floor != end.floor)
                continue;
            ++sameWalls;
            if (kept.end.bombs != end.bombs || kept.end.boxes != end.boxes)
                continue;
            ++sameLayout;
            if (kept.end.car == end.car && kept.end.heading == end.heading)
                return false;
        }
        return sameLayout < m_endsPerLayout && sameWalls < m_endsPerWalls;
    }

    void insert(const Route& route) {
        assert(!full());
        std::size_t place = m_size++;
        for (; place > 0 && m_storage[place - 1].expectedTotal() > route.expectedTotal(); --place)
            m_storage[place] = m_storage[place - 1];
        m_storage[place] = route;
    }

private:
    std::span<Route> m_storage;
    std::size_t m_endsPerLayout;
    std::size_t m_endsPerWalls;
    std::size_t m_size = 0;
};

} // namespace sokoscope::planner
