// The distances to all exits fit in one vector register, so they cost no more to work out than the distance
// to one.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__) || defined(_M_X64)
#define SOKOSCOPE_SSE2
#include <emmintrin.h>
#endif

namespace sokoscope::planner {

/// One byte of cost for each exit, worked on all at once. Sums stop at `infinite`.
struct CostRow {
    static constexpr int size = 16;
    static constexpr int infinite = 255;

    std::array<std::uint8_t, size> costs;

    static CostRow filled(int cost) {
        CostRow row;
        row.costs.fill(static_cast<std::uint8_t>(std::min(cost, infinite)));
        return row;
    }

    static CostRow load(const std::uint8_t* bytes) {
        CostRow row;
        std::memcpy(row.costs.data(), bytes, size);
        return row;
    }

    void store(std::uint8_t* bytes) const { std::memcpy(bytes, costs.data(), size); }

    int operator[](int exit) const { return costs[exit]; }

#ifdef SOKOSCOPE_SSE2
    friend CostRow operator+(const CostRow& a, const CostRow& b) {
        return of(_mm_adds_epu8(a.vector(), b.vector()));
    }

    friend CostRow least(const CostRow& a, const CostRow& b) {
        return of(_mm_min_epu8(a.vector(), b.vector()));
    }

    friend bool operator==(const CostRow& a, const CostRow& b) {
        return _mm_movemask_epi8(_mm_cmpeq_epi8(a.vector(), b.vector())) == 0xFFFF;
    }

private:
    __m128i vector() const {
        return _mm_loadu_si128(reinterpret_cast<const __m128i*>(costs.data()));
    }

    static CostRow of(__m128i vector) {
        CostRow row;
        _mm_storeu_si128(reinterpret_cast<__m128i*>(row.costs.data()), vector);
        return row;
    }
#else
    friend CostRow operator+(CostRow a, const CostRow& b) {
        for (int exit = 0; exit < size; ++exit)
            a.costs[exit] = static_cast<std::uint8_t>(std::min(a[exit] + b[exit], infinite));
        return a;
    }

    friend CostRow least(CostRow a, const CostRow& b) {
        for (int exit = 0; exit < size; ++exit)
            a.costs[exit] = std::min(a.costs[exit], b.costs[exit]);
        return a;
    }

    friend bool operator==(const CostRow& a, const CostRow& b) = default;
#endif
};

} // namespace sokoscope::planner
