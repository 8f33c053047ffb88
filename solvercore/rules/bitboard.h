#pragma once

#include "rules/geometry.h"

#include <bit>
#include <initializer_list>

namespace sokoscope {

/// A set of cells, four rows to a word. It iterates in reading order.
class Bitboard {
public:
    using Words = std::array<std::uint64_t, 3>;

    class Iterator {
    public:
        constexpr explicit Iterator(const Words& words) : m_rest(words) { skipEmptyWords(); }

        constexpr Cell operator*() const { return Cell::fromIndex(m_base + std::countr_zero(m_rest[0])); }

        constexpr Iterator& operator++() {
            m_rest[0] &= m_rest[0] - 1;
            skipEmptyWords();
            return *this;
        }

        constexpr bool operator==(std::nullptr_t) const { return m_rest[0] == 0; }

    private:
        constexpr void skipEmptyWords() {
            while (m_rest[0] == 0 && m_base < 128) {
                m_rest = {m_rest[1], m_rest[2], 0};
                m_base += 64;
            }
        }

        Words m_rest;
        int m_base = 0;
    };

    constexpr Bitboard() = default;

    constexpr Bitboard(std::initializer_list<Cell> cells) {
        for (const Cell cell : cells)
            set(cell);
    }

    static constexpr Bitboard fromWords(std::uint64_t top, std::uint64_t middle, std::uint64_t bottom) {
        Bitboard result;
        result.m_words = {top, middle, bottom};
        return result;
    }

    /// The same as `Bitboard{cell}`, but built in registers, for inner loops.
    static constexpr Bitboard of(Cell cell) {
        const std::uint64_t bit = std::uint64_t{1} << (cell.index() & 63);
        const int word = cell.index() >> 6;
        return fromWords(bit * (word == 0), bit * (word == 1), bit * (word == 2));
    }

    /// Columns `left` to `right` of rows `top` to `bottom`, both ends included.
    static constexpr Bitboard rectangle(int left, int top, int right, int bottom) {
        const std::uint64_t row = (std::uint64_t{2} << right) - (std::uint64_t{1} << left);
        Bitboard result;
        for (int y = top; y <= bottom; ++y)
            result.m_words[y / 4] |= row << (y % 4 * maxWidth);
        return result;
    }

    constexpr const Words& words() const { return m_words; }

    constexpr bool has(Cell cell) const { return (m_words[cell.index() >> 6] >> (cell.index() & 63)) & 1; }

    constexpr void set(Cell cell) { m_words[cell.index() >> 6] |= std::uint64_t{1} << (cell.index() & 63); }

    constexpr void reset(Cell cell) {
        m_words[cell.index() >> 6] &= ~(std::uint64_t{1} << (cell.index() & 63));
    }

    constexpr bool any() const { return (m_words[0] | m_words[1] | m_words[2]) != 0; }

    constexpr bool none() const { return !any(); }

    constexpr int count() const {
        return std::popcount(m_words[0]) + std::popcount(m_words[1]) + std::popcount(m_words[2]);
    }

    /// The first cell in reading order. The set must not be empty.
    constexpr Cell first() const { return *begin(); }

    constexpr Iterator begin() const { return Iterator(m_words); }

    constexpr std::nullptr_t end() const { return nullptr; }

    friend constexpr Bitboard operator|(const Bitboard& a, const Bitboard& b) {
        return fromWords(a.m_words[0] | b.m_words[0], a.m_words[1] | b.m_words[1],
                         a.m_words[2] | b.m_words[2]);
    }

    friend constexpr Bitboard operator&(const Bitboard& a, const Bitboard& b) {
        return fromWords(a.m_words[0] & b.m_words[0], a.m_words[1] & b.m_words[1],
                         a.m_words[2] & b.m_words[2]);
    }

    friend constexpr Bitboard operator^(const Bitboard& a, const Bitboard& b) {
        return fromWords(a.m_words[0] ^ b.m_words[0], a.m_words[1] ^ b.m_words[1],
                         a.m_words[2] ^ b.m_words[2]);
    }

    /// Set difference.
    friend constexpr Bitboard operator-(const Bitboard& a, const Bitboard& b) {
        return fromWords(a.m_words[0] & ~b.m_words[0], a.m_words[1] & ~b.m_words[1],
                         a.m_words[2] & ~b.m_words[2]);
    }

    friend constexpr bool operator==(const Bitboard& a, const Bitboard& b) { return (a ^ b).none(); }

    constexpr Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }

    constexpr Bitboard& operator&=(const Bitboard& other) { return *this = *this & other; }

    constexpr Bitboard& operator-=(const Bitboard& other) { return *this = *this - other; }

    /// Every cell moved one step. Columns 0 and 15 wrap, so mask the result or start inside the border.
    constexpr Bitboard shifted(Direction direction) const {
        const auto [a, b, c] = m_words;
        switch (direction) {
        case Direction::Up: return fromWords(a >> 16 | b << 48, b >> 16 | c << 48, c >> 16);
        case Direction::Right: return fromWords(a << 1, b << 1, c << 1);
        case Direction::Down: return fromWords(a << 16, b << 16 | a >> 48, c << 16 | b >> 48);
        case Direction::Left: break;
        }
        return fromWords(a >> 1, b >> 1, c >> 1);
    }

    /// The cells orthogonally beside any of these.
    constexpr Bitboard neighbours() const {
        return shifted(Direction::Up) | shifted(Direction::Right) | shifted(Direction::Down) |
               shifted(Direction::Left);
    }

    /// These cells, and those that touch one of them by a side or a corner.
    constexpr Bitboard withSurroundings() const {
        const Bitboard rows = *this | shifted(Direction::Left) | shifted(Direction::Right);
        return rows | rows.shifted(Direction::Up) | rows.shifted(Direction::Down);
    }

private:
    Words m_words{};
};

} // namespace sokoscope
