// Other output is full of things that look like moves: "warm up", "LRU", "L=120", "3D". A phrase is part of
// the path if the text says so, or if it could hardly be anything else.

#include "formats/paths/finding/move_phrases.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace sokoscope::reading {

namespace {

using Phrases = std::vector<const MovePhrase*>;

/// No word is this many step letters in a row.
constexpr int unmistakableMoves = 6;

std::string directionsOf(const MovePhrase& phrase) {
    std::string letters;
    for (const MoveToken& token : phrase.tokens)
        letters +=
            token.kind == MoveToken::Kind::Letter ? QChar(token.symbol).toUpper().toLatin1() : token.symbol;
    return letters;
}

bool isCommonWord(const MovePhrase& phrase) {
    static const QStringList words{"URL", "DLL", "LRU", "DDR", "DULL", "LULL", "DUD", "LURD", "UDLR", "URDL"};
    return phrase.moves < unmistakableMoves && words.contains(QString::fromStdString(directionsOf(phrase)));
}

bool isSurelyPath(const MovePhrase& phrase, bool onlyPhrase) {
    if (phrase.aloneOnLine && onlyPhrase)
        return true;
    if (phrase.moves >= unmistakableMoves)
        return true;
    const bool named = phrase.subject == Subject::Path || phrase.subject == Subject::Phase;
    if (named && phrase.afterSign && (phrase.moves > 1 || !phrase.inSentence))
        return true;
    // No leg is longer than the board, so this is a speed or a register.
    if (phrase.largestCount > maxWidth || phrase.inSentence)
        return false;
    // In a sentence, "d" and "3D" are no moves even after a word such as "go".
    constexpr int longestCaption = 4;
    if (phrase.caption.size() > longestCaption && !phrase.afterSign && !phrase.hasVerb)
        return false;
    if (phrase.aloneOnLine || named || phrase.subject == Subject::Motion || phrase.hasVerb)
        return true;
    return phrase.afterSign && phrase.moves >= 3 && !isCommonWord(phrase);
}

/// The longest list of lines that begin alike and go different ways, such as "send U" and "send R".
Phrases longestList(const std::vector<MovePhrase>& phrases) {
    constexpr std::size_t shortestList = 4;
    QHash<QString, Phrases> lists;
    for (const MovePhrase& phrase : phrases)
        if (phrase.largestCount <= maxWidth)
            lists[phrase.caption.value(0)].push_back(&phrase);
    Phrases longest;
    for (const Phrases& list : std::as_const(lists)) {
        const bool varied =
            std::ranges::any_of(list, [&, first = directionsOf(*list.front())](const MovePhrase* phrase) {
                return directionsOf(*phrase) != first;
            });
        const bool oneEach = std::ranges::adjacent_find(list, {}, [](const MovePhrase* phrase) {
                                 return phrase->place.line;
                             }) == list.end();
        if (varied && oneEach && list.size() >= shortestList &&
            std::pair(list.size(), list.front()) >
                std::pair(longest.size(), longest.empty() ? nullptr : longest.front()))
            longest = list;
    }
    return longest;
}

int movesIn(const Phrases& phrases) {
    int moves = 0;
    for (const MovePhrase* phrase : phrases)
        moves += phrase->moves;
    return moves;
}

Phrases phrasesOfPath(const std::vector<MovePhrase>& phrases) {
    Phrases sure;
    for (const MovePhrase& phrase : phrases)
        if (isSurelyPath(phrase, phrases.size() == 1))
            sure.push_back(&phrase);
    const auto isWholePath = [](const MovePhrase* phrase) {
        return phrase->moves >= unmistakableMoves &&
               (phrase->subject == Subject::Path || phrase->subject == Subject::Unknown);
    };
    if (std::ranges::any_of(sure, isWholePath)) {
        // Beside the whole path, lines of one move each only report on driving it.
        std::erase_if(sure, [](const MovePhrase* phrase) {
            return phrase->moves == 1 && !phrase->aloneOnLine && phrase->subject != Subject::Path &&
                   phrase->subject != Subject::Phase;
        });
        return sure;
    }
    Phrases list = longestList(phrases);
    constexpr int fewMoves = 4;
    const bool doubtful = movesIn(sure) < fewMoves && phrases.size() > 1 &&
                          std::ranges::none_of(sure, [](const MovePhrase* phrase) {
                              return phrase->aloneOnLine || phrase->subject == Subject::Path ||
                                     phrase->subject == Subject::Phase;
                          });
    return (doubtful && sure.size() < phrases.size()) ||
                   (movesIn(sure) < fewMoves && movesIn(list) > movesIn(sure))
               ? list
               : sure;
}

RunBreak breakBefore(const LogText& log, const MovePhrase& phrase, const MovePhrase& last,
                     const MovePhrase& opening) {
    const RunBreak marked = log.breakBetween(last.place, phrase.place);
    if (phrase.moves < 3 || (phrase.place.line == last.place.line && phrase.caption.isEmpty()))
        return marked;
    const bool opensAgain =
        !phrase.caption.isEmpty() && phrase.caption == opening.caption && phrase.subject != Subject::Motion;
    return std::max(marked, opensAgain ? RunBreak::Likely : RunBreak::Possible);
}

} // namespace

FoundPath chooseMoves(const LogText& log, const std::vector<MovePhrase>& phrases) {
    const Phrases chosen = phrasesOfPath(phrases);
    FoundPath found;
    found.inWords = !chosen.empty() && std::ranges::all_of(chosen, &MovePhrase::inWords);
    const MovePhrase* last = nullptr;
    const MovePhrase* opening = nullptr;
    std::string run;
    for (const MovePhrase* phrase : chosen) {
        const std::string directions = directionsOf(*phrase);
        const RunBreak before = last ? breakBefore(log, *phrase, *last, *opening) : RunBreak::Certain;
        // The phases are often printed once more, as a whole.
        if (before == RunBreak::Possible && phrase->moves >= unmistakableMoves && directions == run &&
            !phrase->caption.isEmpty() && phrase->caption != last->caption)
            continue;
        if (before >= RunBreak::Likely) {
            opening = phrase;
            run.clear();
        }
        run += directions;
        const std::size_t first = found.moves.size();
        found.moves.insert(found.moves.end(), phrase->tokens.begin(), phrase->tokens.end());
        found.moves[first].before = before;
        found.named |=
            phrase->moves >= unmistakableMoves || (phrase->subject == Subject::Path && phrase->moves > 1);
        last = phrase;
    }
    return found;
}

} // namespace sokoscope::reading
