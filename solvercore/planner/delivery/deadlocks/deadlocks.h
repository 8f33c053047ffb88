#pragma once

#include "planner/common/monitor.h"
#include "planner/delivery/deadlocks/best_case.h"

namespace sokoscope::planner {

// The named rules, one to a file. Each gives a reason only if the position is lost.

std::optional<Reason> findSealedOff(const Outlook& outlook);
std::optional<Reason> findWallOutOfReach(const Outlook& outlook);
std::optional<Reason> findDeadBox(const Outlook& outlook);
std::optional<Reason> findDeadExit(const Outlook& outlook);
std::optional<Reason> findExitContention(const Outlook& outlook);
std::optional<Reason> findFrozenBoxes(const Outlook& outlook);

/// The first of them that holds, for the start of a problem.
std::optional<Reason> firstDeadlock(const Problem& problem);

// These two must find nothing before a Problem is made of the board.

std::optional<Reason> findPinMismatch(const Board& board, const Pairing& pins);
std::optional<Reason> findSurplusBoxes(const Board& board);

/// This rule needs a small search, over the blasts alone, and gives up at `workLimit`.
std::optional<Reason> findTooFewBombs(const Outlook& outlook, std::uint64_t workLimit, Monitor& monitor);

/// A reason that names boxes and exits by slot.
Reason reasonAbout(const Outlook& outlook, ReasonCode code, SlotMask boxes, SlotMask exits,
                   const Bitboard& cells = {});

/// The objects that can never move again, if only `floor` can ever be floor.
Bitboard frozenObjects(const Bitboard& objects, const Bitboard& floor);

/// Boxes that have fewer exits between them than they are, or 0 if each can have its own.
SlotMask crowdedBoxes(SlotMask boxes, const std::array<SlotMask, maxBoxes>& exitsOf);

} // namespace sokoscope::planner
