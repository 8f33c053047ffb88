#pragma once

#include "planner/host.h"
#include "rules/grid.h"

#include <functional>
#include <span>

namespace sokoscope {

struct Suggestion {
    /// The first four change one cell. A box or exit cannot go alone, so it moves by one cell.
    enum class Kind : std::uint8_t { RemoveWall, AddBomb, RemoveBomb, AddWall, MoveBox, MoveExit };

    Kind kind = Kind::RemoveWall;
    Cell cell;
    Cell to; ///< For the moves.

    Bitboard cells() const { return kind >= Kind::MoveBox ? Bitboard{cell, to} : Bitboard{cell}; }

    Grid appliedTo(Grid grid) const;
};

/// Reports a few edits of each kind after which a plan is found for every one of `labellings`, which are one
/// map under different labels. Edits nearest to `blamed` come first.
void suggestEdits(std::span<const Board> labellings, const Bitboard& blamed, const Host& host,
                  const std::function<void(const Suggestion&)>& report);

} // namespace sokoscope
