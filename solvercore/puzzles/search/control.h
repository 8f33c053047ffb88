#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace sokoscope::puzzles {

enum class Algorithm : std::uint8_t {
    BreadthFirst,
    DepthFirst,
    IterativeDeepening,
    Bidirectional,
    AStar,
    IdaStar,
    DistanceTable, ///< The rotation game only.
};

/// Why a search ended.
enum class Ending : std::uint8_t {
    Solved,
    // Proofs that there is no solution.
    WrongParity,
    NoDigitEightTimes,
    Exhausted,
    // The search gave up.
    MemoryCap,
    NodeCap,
    DepthLimit,
    Cancelled,
};

constexpr bool provesUnsolvable(Ending ending) {
    return ending == Ending::WrongParity || ending == Ending::NoDigitEightTimes ||
           ending == Ending::Exhausted;
}

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

struct SearchLimits {
    std::size_t memoryBytes = 512 * mebibyte;
    std::uint64_t nodes = 0; ///< 0 for no limit.
    int depth = 0;           ///< For depth-first search only; 0 for no limit.
};

struct SearchStats {
    /// Depths past this one are counted with it: a depth-first search can go millions deep.
    static constexpr int deepestCounted = 9999;

    std::uint64_t generated = 0; ///< Successors made, repeats included.
    std::uint64_t expanded = 0;
    std::uint64_t stored = 0;       ///< Distinct positions remembered.
    std::uint64_t repeats = 0;      ///< Successors that were among those already.
    std::uint64_t overBound = 0;    ///< Successors dropped because their estimate passed the bound.
    std::uint64_t lastExpanded = 0; ///< The key of that position, as a sample of where the search is.
    std::size_t peakBytes = 0;      ///< Of the search itself, without precomputed tables.
    int depth = 0;                  ///< The layer or the bound being searched.
    std::vector<std::uint64_t> nodesByDepth; ///< `generated`, by moves from where the search began.
};

/// Both functions are optional, and are called on the searching thread about every millisecond.
struct SearchControl {
    SearchLimits limits;
    std::function<bool()> shouldStop;
    std::function<void(const SearchStats&)> progressed; ///< Also whenever the depth changes.
};

} // namespace sokoscope::puzzles
