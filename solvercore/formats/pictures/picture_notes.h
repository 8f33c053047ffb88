#pragma once

#include "formats/pictures/board_finder.h"

#include <QStringList>

namespace sokoscope::pictures {

/// How the picture was turned to give the map, as a sentence.
QString turnNote(const Corners& corners);

/// Each guess that was made, as a sentence, but for the turn and the doubtful cells.
QStringList guessNotes(const FoundBoard& board);

/// Names every one of them. Empty if there is none.
QString doubtNote(const Bitboard& doubtful);

} // namespace sokoscope::pictures
