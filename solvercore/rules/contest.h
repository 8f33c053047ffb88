// The figures that surround the game in the competition. docs/contest.md says where they come from.

#pragma once

#include "rules/bitboard.h"

namespace sokoscope {

struct ContestRules {
    static constexpr int maxBoxLeftMs = 3'600'000;

    /// Standing here gives the level up, so no label may be read from here.
    Bitboard startZone{Cell(1, 5), Cell(1, 6)};

    int boxLeftMs = 30'000; ///< Added to the score for each box that is not delivered.

    std::int64_t scoreMs(std::int64_t driveMs, int boxesLeft) const {
        return driveMs + std::int64_t{boxesLeft} * boxLeftMs;
    }

    bool operator==(const ContestRules&) const = default;
};

/// A level counts only if at least half of its boxes are delivered.
constexpr bool levelCounts(int delivered, int boxes) {
    return 2 * delivered >= boxes;
}

} // namespace sokoscope
