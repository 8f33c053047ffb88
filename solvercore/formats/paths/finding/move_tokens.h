#pragma once

#include "formats/paths/finding/move_phrases.h"

#include <span>

namespace sokoscope::reading {

/// The tokens of a row of words that begins and ends with part of a move. It gives each number that stands
/// apart to the move that it counts, and leaves out those that count none.
MovePhrase phraseOf(const LogText& log, std::span<const MoveWord> words);

} // namespace sokoscope::reading
