#pragma once

#include "rules/bitboard.h"

namespace sokoscope {

// Driving, a whole board at a time. Every `open` set lies inside the border, so nothing wraps.

/// `from`, and every cell reached from it by going straight on through `open`.
template <Direction Way>
constexpr Bitboard slide(const Bitboard& from, const Bitboard& open) {
    auto cells = from.words();
    const auto& pass = open.words();
    const auto fill = [&](int word) {
        std::uint64_t& reached = cells[word];
        std::uint64_t through = pass[word];
        if constexpr (Way == Direction::Right) {
            // The carry of an addition runs along a row of open cells.
            const std::uint64_t entered = reached << 1 & through;
            reached |= entered | (((through + entered) ^ through) & through);
        } else if constexpr (Way == Direction::Left) {
            reached |= reached >> 1 & through;
            through &= through >> 1;
            reached |= reached >> 2 & through;
            through &= through >> 2;
            reached |= reached >> 4 & through;
            through &= through >> 4;
            reached |= reached >> 8 & through;
        } else if constexpr (Way == Direction::Down) {
            reached |= word > 0 ? cells[word - 1] >> 48 & through : 0;
            reached |= reached << 16 & through;
            reached |= reached << 32 & through & through << 16;
        } else {
            reached |= word < 2 ? cells[word + 1] << 48 & through : 0;
            reached |= reached >> 16 & through;
            reached |= reached >> 32 & through & through >> 16;
        }
    };
    fill(Way == Direction::Up ? 2 : 0);
    fill(1);
    fill(Way == Direction::Up ? 0 : 2);
    return Bitboard::fromWords(cells[0], cells[1], cells[2]);
}

constexpr Bitboard slide(Direction way, const Bitboard& from, const Bitboard& open) {
    switch (way) {
    case Direction::Up: return slide<Direction::Up>(from, open);
    case Direction::Right: return slide<Direction::Right>(from, open);
    case Direction::Down: return slide<Direction::Down>(from, open);
    case Direction::Left: break;
    }
    return slide<Direction::Left>(from, open);
}

/// Calls `visit` with each direction as a compile-time constant, so that shifts and slides inline.
constexpr void forEachDirection(auto&& visit) {
    visit(std::integral_constant<Direction, Direction::Up>{});
    visit(std::integral_constant<Direction, Direction::Right>{});
    visit(std::integral_constant<Direction, Direction::Down>{});
    visit(std::integral_constant<Direction, Direction::Left>{});
}

/// One value for each direction.
template <class T>
struct PerDirection {
    std::array<T, 4> values{};

    constexpr T& operator[](Direction direction) { return values[indexOf(direction)]; }

    constexpr const T& operator[](Direction direction) const { return values[indexOf(direction)]; }
};

constexpr Bitboard unionOf(const PerDirection<Bitboard>& sets) {
    return sets.values[0] | sets.values[1] | sets.values[2] | sets.values[3];
}

/// `from`, and every cell joined to it through `open`.
Bitboard flood(Bitboard from, const Bitboard& open);

constexpr int manhattan(Cell a, Cell b) {
    const auto gap = [](int p, int q) { return p > q ? p - q : q - p; };
    return gap(a.x(), b.x()) + gap(a.y(), b.y());
}

/// Where the car can be, and facing which way, after ever more turns.
class TurnWave {
public:
    TurnWave(const Bitboard& free, Cell car, Heading heading);

    int turns() const { return m_turns; }

    const Bitboard& facing(Direction direction) const { return m_facing[direction]; }

    const Bitboard& reached() const { return m_reached; }

    /// Allows one more turn. False once that adds nothing.
    bool advance();

private:
    Bitboard m_free;
    PerDirection<Bitboard> m_facing;
    Bitboard m_reached;
    int m_turns = 0;
    bool m_growing = true;
};

inline constexpr int unreachable = 1 << 14;

/// The fewest turns in which the car drives to a cell, or `unreachable`.
int turnsToReach(const Bitboard& free, Cell car, Heading heading, Cell goal);

/// The fewest turns until the car pushes the object in each direction whose bit is in `wanted`.
PerDirection<int> turnsToPush(const Bitboard& free, Cell car, Heading heading, Cell object,
                              unsigned wanted = 15);

/// Calls `visit(object, direction, turns)` for each push in `pushable` that the car can drive up to, cheapest
/// first.
void forEachReachablePush(TurnWave wave, PerDirection<Bitboard> pushable, auto&& visit) {
    do {
        PerDirection<Bitboard> met;
        forEachDirection([&](auto way) {
            met[way] = wave.facing(way).shifted(way) & pushable[way];
            pushable[way] -= met[way];
        });
        for (const Direction way : allDirections)
            for (const Cell object : met[way])
                visit(object, way, wave.turns());
    } while (unionOf(pushable).any() && wave.advance());
}

} // namespace sokoscope
