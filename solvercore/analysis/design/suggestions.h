#pragma once

#include "analysis/design/fairness.h"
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

/// If any of the trials, which are one map under different labels, is proved unsolvable, reports a few edits
/// of each kind after which all of them can be solved. Edits nearest to the proofs come first.
void suggestEdits(std::span<const Trial> trials, const Host& host,
                  const std::function<void(const Suggestion&)>& report);

} // namespace sokoscope
