#pragma once

#include <cstdint>
#include <random>
#include <utility>

namespace sokoscope::puzzles {

/// The standard fixes this engine's output but not its distributions, and a seed must mean the same
/// everywhere.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    std::size_t below(std::size_t count) { return static_cast<std::size_t>(m_engine() % count); }

    void shuffle(auto& items) {
        for (std::size_t last = 1; last < items.size(); ++last)
            std::swap(items[last], items[below(last + 1)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace sokoscope::puzzles
