#pragma once

#include "formats/paths/finding/log_text.h"

namespace sokoscope::reading {

/// A word or a sign of a line, as far as it matters for finding moves.
struct MoveWord {
    enum class Kind : std::uint8_t {
        Letters,   ///< `RRuu`, `3R2u` or `u2(2r)`
        Direction, ///< `up`, `PUSH_LEFT`, `MU`, `↑↑` or `右`
        Number,
        Push,   ///< The word, which marks the direction beside it.
        Filler, ///< `move`, `steps`
        Times,  ///< `*` or `×`
        Sign,   ///< `:` or `=`
        Stray,  ///< Punctuation that separates no moves.
        Other
    };

    Kind kind = Kind::Other;
    TextPlace place;
    std::string letters; ///< Of a direction: ours, in lower case for a push.
    int number = 0;
};

/// Spaces, commas, quotes, brackets and such separate the words, and are left out.
std::vector<MoveWord> moveWordsOf(const LogText& log, int line);

/// Whether it is step letters with at most a few slips among them, rather than a word of some language.
bool looksLikeSteps(QStringView text);

} // namespace sokoscope::reading
