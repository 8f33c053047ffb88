#pragma once

#include "analysis/frames.h"

namespace sokoscope {

struct BlastEffect {
    Cell wall;
    Bitboard zone;    ///< The 3×3 square, less the border.
    Bitboard removed; ///< The walls that it takes.
    Bitboard opened;  ///< Floor that walls kept apart from the bomb before.
};

/// What the bomb would do if it were pushed into that inner wall.
BlastEffect blastEffect(const Board& board, int bomb, Cell wall);

struct PlannedBlast : BlastEffect {
    int bomb = 0;
    int step = 0;
    std::vector<Cell> route; ///< The bomb's start, its corners and the wall.
    int pushes = 0;
};

/// In order.
std::vector<PlannedBlast> plannedBlasts(const Frames& frames);

} // namespace sokoscope
