#pragma once

#include "puzzles/rotation/rotation.h"

namespace sokoscope::puzzles {

/// A bit for each cell of the rotation game.
using RotationCells = std::uint32_t;

inline constexpr RotationCells rotationCentre = [] {
    RotationCells cells = 0;
    for (const int cell : Rotation::centre)
        cells |= 1U << cell;
    return cells;
}();

/// Moves a whole set of cells at once, a byte at a time.
class CellMap {
public:
    CellMap() = default;

    /// `sources[cell]` is the cell whose content arrives there.
    explicit CellMap(const std::array<int, Rotation::cellCount>& sources) {
        for (int cell = 0; cell < Rotation::cellCount; ++cell) {
            for (unsigned byte = 0; byte < 256; ++byte)
                m_images[sources[cell] / 8][byte] |= (byte >> sources[cell] % 8 & 1) << cell;
        }
    }

    RotationCells operator()(RotationCells cells) const {
        return m_images[0][cells & 255] | m_images[1][cells >> 8 & 255] | m_images[2][cells >> 16];
    }

private:
    std::array<std::array<RotationCells, 256>, 3> m_images{};
};

/// A to H.
inline const std::array<CellMap, Rotation::moveCount>& rotationMoveMaps() {
    static const auto maps = [] {
        std::array<CellMap, Rotation::moveCount> made;
        for (int move = 0; move < Rotation::moveCount; ++move) {
            Rotation numbered;
            for (int cell = 0; cell < Rotation::cellCount; ++cell)
                numbered.cells[cell] = cell;
            const auto letter = static_cast<char>('A' + move);
            numbered.play({&letter, 1});
            made[move] = CellMap(numbered.cells);
        }
        return made;
    }();
    return maps;
}

} // namespace sokoscope::puzzles
