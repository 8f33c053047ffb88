// Counting the car's turns. All cells that need the same number of turns are found at once, by sliding the
// cells reached so far in each direction.

#pragma once

#include "rules/fill.h"

namespace sokoscope::planner {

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

/// Includes every cell of every drive to `goal` with the fewest turns, of which the turn to `then` is one.
Bitboard cellsOfStraightestDrives(const Bitboard& free, Cell car, Heading heading, Cell goal, Heading then);

/// The cells from which one straight push takes a box to one of `cells`.
Bitboard oneRunBefore(const Bitboard& cells, const Bitboard& floor);

/// A set of directions has bit `indexOf(direction)` for each.
inline constexpr unsigned everyDirection = 0b1111;

/// The fewest turns until the car pushes the object in each direction whose bit is in `wanted`.
PerDirection<int> turnsToPush(const Bitboard& free, Cell car, Heading heading, Cell object,
                              unsigned wanted = everyDirection);

/// Calls `visit(object, direction, turns)` for each push in `pushable` that the car can drive up to, cheapest
/// first.
void forEachReachablePush(TurnWave wave, PerDirection<Bitboard> pushable, auto&& visit) {
    do {
        PerDirection<Bitboard> met;
        forEachDirection([&](auto direction) {
            met[direction] = wave.facing(direction).shifted(direction) & pushable[direction];
            pushable[direction] -= met[direction];
        });
        for (const Direction direction : allDirections)
            for (const Cell object : met[direction])
                visit(object, direction, wave.turns());
    } while (unionOf(pushable).any() && wave.advance());
}

} // namespace sokoscope::planner
