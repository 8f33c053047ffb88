#pragma once

#include "rules/board.h"

#include <vector>

namespace sokoscope {

/// What it takes for the car to stand on a cell.
enum class Access : std::uint8_t { Driving, Pushing, Blasting, Never };

/// For each cell, see `loneBoxTurns`.
using TurnsByCell = std::array<std::optional<std::uint8_t>, cellCount>;

struct BoxFacts {
    Bitboard deadCells;
    TurnsByCell turns;
};

/// All that is known of a position without a search.
struct MapFacts {
    explicit MapFacts(const Board& position);

    Access accessTo(Cell cell) const;

    /// The box's turns from each cell after the one blast that suits that cell best. It tries every wall in
    /// reach, so keep the result.
    TurnsByCell turnsAfterOneBlast(int box) const;

    Board board; ///< With the labels that can be inferred; with none, if they do not add up.
    Bitboard removableWalls;
    Bitboard drivable;  ///< Without a push.
    Bitboard carRegion; ///< Without a blast.
    Bitboard everOpen;  ///< With every removable wall gone.
    std::vector<BoxFacts> boxes;
    std::vector<Bitboard> wallsInReach; ///< For each bomb.
};

} // namespace sokoscope
