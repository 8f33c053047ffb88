#pragma once

#include "puzzles/fault.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::puzzles {

/// What counts as 1: a piece going one cell, or going any distance, round corners too.
enum class KlotskiMetric : std::uint8_t { Steps, Moves };

struct KlotskiPiece {
    char name = 0;
    int cell = 0; ///< The top left one.
    int width = 1;
    int height = 1;

    bool isBig() const { return width == 2 && height == 2; }

    bool operator==(const KlotskiPiece&) const = default;
};

/// A move is a piece's name and then its steps, such as "JLL".
struct Klotski {
    static constexpr int columns = 4;
    static constexpr int rows = 5;
    static constexpr int cellCount = columns * rows;
    static constexpr int exitCell = 13; ///< The big piece's top left cell when the puzzle is solved.
    static constexpr char empty = '.';

    std::array<char, cellCount> cells{}; ///< In reading order: a piece's name, or `empty`.
    KlotskiMetric metric = KlotskiMetric::Moves;

    /// From the 20 cells, with or without slashes between the rows.
    static Klotski fromRows(std::string_view text, KlotskiMetric metric = KlotskiMetric::Moves);

    /// In reading order, each as the rectangle around its cells.
    std::vector<KlotskiPiece> pieces() const;
    std::optional<KlotskiPiece> piece(char name) const;

    /// The fewest steps that take a piece's top left cell to `target` while the others stand still.
    std::optional<std::string> route(char name, int target) const;

    void remove(char name);

    /// Puts the piece down, lifting it first if it is on the board. Changes nothing if it does not fit.
    MoveFault place(const KlotskiPiece& piece);

    std::optional<PositionFault> fault() const;
    bool isSolved() const;

    /// Changes nothing unless every step is legal.
    MoveFault play(std::string_view move);

    bool operator==(const Klotski&) const = default;
};

} // namespace sokoscope::puzzles
