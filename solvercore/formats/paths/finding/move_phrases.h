#pragma once

#include "formats/paths/finding/move_words.h"
#include "formats/paths/finding/path_words.h"

namespace sokoscope::reading {

/// Moves that stand together on a line, and what stands around them.
struct MovePhrase {
    std::vector<MoveToken> tokens;
    TextPlace place;
    int moves = 0; ///< As written, so `3R` is one.
    int largestCount = 0;
    bool inWords = false;
    bool hasVerb = false; ///< It has a "move" or a "push" of its own.

    QStringList caption; ///< The words before it.
    Subject subject = Subject::Unknown;
    bool afterSign = false;   ///< Its caption ends in `:` or `=`.
    bool inSentence = false;  ///< An unknown word stands right before or after it.
    bool aloneOnLine = false; ///< The line has no other words.
};

/// Every phrase of the text, in order. It stops past `maxItemsInLog` moves.
std::vector<MovePhrase> findMovePhrases(const LogText& log);

/// Of the phrases, those that are the path. It has no moves if none are.
FoundPath chooseMoves(const LogText& log, const std::vector<MovePhrase>& phrases);

} // namespace sokoscope::reading
