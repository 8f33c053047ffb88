#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace sokoscope {

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same everywhere.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t value = m_state += 0x9E3779B97F4A7C15;
        value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
        value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
        return value ^ (value >> 31);
    }

    /// From 0 to `count - 1`.
    constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    constexpr void shuffle(auto& items) {
        for (int count = static_cast<int>(std::size(items)); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace sokoscope
