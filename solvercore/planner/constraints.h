#pragma once

#include "rules/replay.h"

namespace sokoscope {

/// Where one bomb may go off. It may be pushed about under any rule.
struct BombRule {
    enum class Kind : std::uint8_t { Free, NoBlast, Blast };

    Kind kind = Kind::Free;
    Cell wall; ///< That it must be pushed into, for Blast.

    /// Of the inner walls that stand, those that it may hit now. Its blast must spare the `wanted` walls of
    /// the other bombs.
    Bitboard wallsAllowed(const Bitboard& standing, const Bitboard& wanted = {}) const;

    bool operator==(const BombRule&) const = default;
};

/// What a plan must do beyond the rules, to answer "what if". Boxes and bombs are known by number.
struct Constraints {
    FixedVector<std::uint8_t, maxBoxes> order; ///< These boxes are delivered first, in this order.
    std::array<BombRule, maxBombs> bombs{};

    bool any() const { return *this != Constraints{}; }

    Constraints withoutOrder() const { return {.bombs = bombs}; }

    /// Those that bombs must be pushed into.
    Bitboard wantedWalls() const;

    /// False if they name what the board lacks, or rule each other out.
    bool fit(const Board& board) const;

    /// Whether a path that delivers every box keeps to them.
    bool areMetBy(Board board, std::string_view path, const ReturnRule& returnRule) const;

    bool operator==(const Constraints&) const = default;
};

} // namespace sokoscope
