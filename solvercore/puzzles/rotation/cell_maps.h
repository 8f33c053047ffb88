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

/// Eight rearrangements of the cells, each of which moves a whole set of them a byte at a time.
class CellMaps {
public:
    using Images = std::array<RotationCells, 8>;

    /// `sources[cell]` is the cell whose content arrives there.
    void define(int map, const std::array<int, Rotation::cellCount>& sources) {
        for (int cell = 0; cell < Rotation::cellCount; ++cell) {
            for (unsigned byte = 0; byte < 256; ++byte)
                m_images[sources[cell] / 8][byte][map] |= (byte >> sources[cell] % 8 & 1) << cell;
        }
    }

    RotationCells image(int map, RotationCells cells) const {
        return m_images[0][cells & 255][map] | m_images[1][cells >> 8 & 255][map] |
               m_images[2][cells >> 16][map];
    }

    /// They lie side by side in memory, so all eight cost little more than one.
    Images images(RotationCells cells) const {
        Images all;
        for (int map = 0; map < 8; ++map)
            all[map] = image(map, cells);
        return all;
    }

private:
    std::array<std::array<Images, 256>, 3> m_images{};
};

/// A to H.
inline const CellMaps& rotationMoveMaps() {
    static const auto maps = [] {
        CellMaps made;
        for (int move = 0; move < Rotation::moveCount; ++move) {
            Rotation numbered;
            for (int cell = 0; cell < Rotation::cellCount; ++cell)
                numbered.cells[cell] = cell;
            const auto letter = static_cast<char>('A' + move);
            numbered.play({&letter, 1});
            made.define(move, numbered.cells);
        }
        return made;
    }();
    return maps;
}

} // namespace sokoscope::puzzles
