// Recovering the labels that were not read.

#pragma once

#include "planner/result.h"

namespace sokoscope {

struct RecoveredLabels {
    /// With the inferred labels filled in. As it was given, if a rescan is needed.
    Board board;
    NumberSet inferredBoxes;
    NumberSet inferredExits;

    /// The inferred box and exit belong together, but their label is unknown, so both stay `?`. As it may
    /// equal another, that box must keep off the other exits, and the other boxes off that exit.
    bool unknownPair = false;

    std::optional<Reason> rescan; ///< What to read again, if the labels cannot be recovered.
};

/// Infers one unread box, one unread exit, or one of each, from the two sides' label counts. Never guesses.
RecoveredLabels recoverLabels(const Board& board);

/// The targets still on the board that have this label.
NumberSet bearersOf(const Label& label, const FixedVector<Target, maxBoxes>& targets);

/// A reason that names these targets and their cells.
Reason reasonNaming(ReasonCode code, const Board& board, NumberSet boxes, NumberSet exits);

} // namespace sokoscope
