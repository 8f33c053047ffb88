// The named deadlock rules, one to a file. Each gives a reason only if the position is lost.

#pragma once

#include "planner/common/monitor.h"
#include "planner/delivery/deadlocks/best_case.h"

namespace sokoscope::planner {

std::optional<Reason> findSealedOff(const BestCase& bestCase);
std::optional<Reason> findWallOutOfReach(const BestCase& bestCase);
std::optional<Reason> findDeadBox(const BestCase& bestCase);
std::optional<Reason> findDeadExit(const BestCase& bestCase);
std::optional<Reason> findExitContention(const BestCase& bestCase);
std::optional<Reason> findFrozenBoxes(const BestCase& bestCase);

/// The first of them that holds, for the start of a problem.
std::optional<Reason> firstDeadlock(const Problem& problem);

// These two must find nothing before a Problem is made of the board.

std::optional<Reason> findPinMismatch(const Board& board, const Pairing& pins);
std::optional<Reason> findSurplusBoxes(const Board& board);

/// This rule needs a small search, over the blasts alone, and gives up at `workLimit`.
std::optional<Reason> findTooFewBombs(const BestCase& bestCase, std::uint64_t workLimit, Monitor& monitor);

/// A reason that names boxes and exits by slot.
Reason reasonAbout(const BestCase& bestCase, ReasonCode code, SlotMask boxes, SlotMask exits,
                   const Bitboard& cells = {});

/// The objects that can never move again, if only `floor` can ever be floor.
Bitboard frozenObjects(const Bitboard& objects, const Bitboard& floor);

/// Boxes that have fewer exits between them than they are, or 0 if each can have its own.
SlotMask crowdedBoxes(SlotMask boxes, const std::array<SlotMask, maxBoxes>& exitsOf);

} // namespace sokoscope::planner
