#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace sokoscope {

inline constexpr int maxWidth = 16;
inline constexpr int maxHeight = 12;
inline constexpr int minSide = 3;
inline constexpr int cellCount = maxWidth * maxHeight;

enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array<Direction, 4> allDirections{Direction::Up, Direction::Right, Direction::Down,
                                                        Direction::Left};

/// Where the car points. Empty before its first step, which is then no turn.
using Heading = std::optional<Direction>;

constexpr int indexOf(Direction direction) {
    return static_cast<int>(direction);
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(indexOf(direction) ^ 2);
}

/// 0, 1 or 2: the right angles between two directions.
constexpr int quarterTurns(Direction from, Direction to) {
    return from == to ? 0 : from == opposite(to) ? 2 : 1;
}

/// The change of a cell's index in one step.
constexpr int offsetOf(Direction direction) {
    constexpr std::array offsets{-maxWidth, 1, maxWidth, -1};
    return offsets[indexOf(direction)];
}

/// A square of the board. Indices run in reading order with a stride of 16, whatever the board's width.
class Cell {
public:
    constexpr Cell() = default;

    constexpr Cell(int x, int y) : m_index(static_cast<std::uint8_t>(y * maxWidth + x)) {}

    static constexpr Cell fromIndex(int index) { return {index, 0}; }

    constexpr int index() const { return m_index; }

    constexpr int x() const { return m_index % maxWidth; }

    constexpr int y() const { return m_index / maxWidth; }

    /// The neighbour. Only cells inside the border have all four.
    constexpr Cell operator+(Direction direction) const { return fromIndex(m_index + offsetOf(direction)); }

    constexpr Cell operator-(Direction direction) const { return fromIndex(m_index - offsetOf(direction)); }

    constexpr auto operator<=>(const Cell&) const = default;

private:
    std::uint8_t m_index = 0;
};

} // namespace sokoscope
