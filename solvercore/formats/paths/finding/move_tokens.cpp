#include "formats/paths/finding/move_tokens.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

class PhraseBuilder {
public:
    PhraseBuilder(const LogText& log, std::span<const MoveWord> words) : m_log(log), m_words(words) {}

    MovePhrase build() {
        const auto firstMove = std::ranges::find_if(m_words, isMove);
        m_countsLead = std::any_of(m_words.begin(), firstMove,
                                   [](const MoveWord& word) { return word.kind == Kind::Number; }) &&
                       isSingleMove(*firstMove) && !endsInCount();
        for (std::size_t index = 0; index < m_words.size(); ++index)
            add(index);
        return std::move(m_phrase);
    }

private:
    using Kind = MoveWord::Kind;
    using Token = MoveToken::Kind;

    static bool isMove(const MoveWord& word) {
        return word.kind == Kind::Letters || word.kind == Kind::Direction;
    }

    static bool isSingleMove(const MoveWord& word) {
        return word.kind == Kind::Letters ? word.place.length == 1 : word.letters.size() == 1;
    }

    QStringView textOf(const MoveWord& word) const {
        return QStringView(m_log.text()).sliced(word.place.offset, word.place.length);
    }

    /// As in "7 R 3", where the first number is an index.
    bool endsInCount() const {
        const auto numbers = std::ranges::count(m_words, Kind::Number, &MoveWord::kind);
        return numbers == 2 && std::ranges::count_if(m_words, isMove) == 1;
    }

    bool touches(std::size_t left) const {
        return left + 1 < m_words.size() &&
               m_words[left].place.offset + m_words[left].place.length == m_words[left + 1].place.offset;
    }

    /// The nearest word on that side that is neither filler nor sign.
    const MoveWord* neighbour(std::size_t index, int side) const {
        for (auto at = static_cast<qsizetype>(index) + side; at >= 0 && at < std::ssize(m_words); at += side)
            if (const Kind kind = m_words[at].kind;
                kind != Kind::Filler && kind != Kind::Push && kind != Kind::Sign && kind != Kind::Times)
                return &m_words[at];
        return nullptr;
    }

    void addToken(Token kind, const TextPlace& place, char symbol = 0, int count = 0) {
        m_phrase.tokens.push_back({.kind = kind, .symbol = symbol, .count = count, .place = place});
        m_phrase.largestCount = std::max(m_phrase.largestCount, count);
        m_phrase.moves += kind == Token::Letter && Step::of(symbol);
    }

    void addCharacters(const MoveWord& word) {
        const QStringView text = textOf(word);
        for (int index = 0; index < text.size() && m_phrase.moves <= maxItemsInLog; ++index) {
            const TextPlace place{word.place.offset + index, 1, word.place.line};
            const char symbol = text[index].unicode() < 0x7F ? text[index].toLatin1() : '?';
            if (!text[index].isDigit() || symbol == '?') {
                addToken(symbol == '('   ? Token::Open
                         : symbol == ')' ? Token::Close
                                         : Token::Letter,
                         place, symbol);
                continue;
            }
            int count = 0;
            for (; index < text.size() && text[index].isDigit(); ++index)
                count = std::min(count * 10 + text[index].digitValue(), maxPathSteps + 1);
            --index;
            addToken(Token::Count, place, symbol, count);
        }
    }

    void addDirection(std::size_t index) {
        const MoveWord& word = m_words[index];
        // "push right" and "向右推" both mark it; between two directions, the English order holds.
        const bool marked =
            m_pushAhead || (index + 1 < m_words.size() && m_words[index + 1].kind == Kind::Push &&
                            (textOf(m_words[index + 1]) == u"推" || !neighbour(index, 1)));
        const int width = word.place.length / static_cast<int>(word.letters.size());
        for (int offset = word.place.offset; const char letter : word.letters) {
            addToken(Token::Letter, {offset, width, word.place.line},
                     marked ? QChar(letter).toLower().toLatin1() : letter);
            offset += width;
        }
        m_phrase.inWords = true;
        m_phrase.hasVerb |=
            word.letters.size() == 1 && (width == 2 ? QStringView(u"MP").contains(textOf(word).front())
                                                    : wordsIn(textOf(word)).size() > 1);
    }

    /// Which move a number counts, if any: "r x3", "3*r", "3(rl)", "r(3)", and last the bare "3r" or "r3".
    std::optional<Token> roleOfNumber(std::size_t index) const {
        const auto isTimes = [&](std::size_t at) {
            return at < m_words.size() && (m_words[at].kind == Kind::Times || textOf(m_words[at]) == u"x");
        };
        const auto isBracket = [&](std::size_t at, char16_t bracket) {
            return at < m_words.size() && textOf(m_words[at]) == QStringView(&bracket, 1);
        };
        const MoveWord* last = neighbour(index, -1);
        const MoveWord* next = neighbour(index, 1);
        if (isTimes(index - 1) && last && last->kind != Kind::Number)
            return Token::CountOfLast;
        if (isTimes(index + 1) && next)
            return Token::CountOfNext;
        if ((isBracket(index + 1, '(') && touches(index)) ||
            (isBracket(index - 1, ')') && touches(index - 1)))
            return Token::Count;
        if (isBracket(index - 1, '(') && isBracket(index + 1, ')') && index >= 2 && touches(index - 2) &&
            isSingleMove(m_words[index - 2]))
            return Token::CountOfLast;
        if (m_countsLead && next && isSingleMove(*next))
            return Token::CountOfNext;
        if (!m_countsLead && last && isSingleMove(*last) && !isTotal(index, *last))
            return Token::CountOfLast;
        return std::nullopt;
    }

    void addNumber(std::size_t index) {
        const MoveWord& word = m_words[index];
        const char digit = textOf(word).front().toLatin1();
        const std::optional<Token> kind = roleOfNumber(index);
        if (kind == Token::CountOfLast && !m_phrase.tokens.empty() &&
            m_phrase.tokens.back().kind == Token::Open) {
            m_phrase.tokens.pop_back();
            m_skipsClose = true;
        }
        if (kind)
            addToken(*kind, word.place, digit, word.number);
    }

    /// The only number, at the end of several moves, as in "U U R steps: 3".
    bool isTotal(std::size_t index, const MoveWord& lastMove) const {
        const bool named = m_words[index - 1].kind == Kind::Sign;
        return m_phrase.largestCount == 0 && m_phrase.moves > 2 && !neighbour(index, 1) &&
               (named || lastMove.kind == Kind::Letters);
    }

    void add(std::size_t index) {
        const MoveWord& word = m_words[index];
        const bool betweenLetters = index > 0 && index + 1 < m_words.size() &&
                                    m_words[index - 1].kind == Kind::Letters &&
                                    m_words[index + 1].kind == Kind::Letters;
        if (word.kind == Kind::Number)
            addNumber(index);
        else if (word.kind == Kind::Direction)
            addDirection(index);
        else if (word.kind == Kind::Push || (word.kind == Kind::Filler && !betweenLetters))
            m_phrase.hasVerb |=
                word.kind == Kind::Push || subjectOf(wordsIn(textOf(word))) == Subject::Motion;
        else if (word.kind == Kind::Stray && textOf(word) == u")" && std::exchange(m_skipsClose, false))
            return;
        else if (word.kind == Kind::Letters || word.kind == Kind::Stray || word.kind == Kind::Other ||
                 (betweenLetters && word.place.length == 1))
            addCharacters(word);
        if (word.kind == Kind::Push)
            m_pushAhead = index == 0 || textOf(word) != u"推" || !isMove(m_words[index - 1]);
        else if (isMove(word))
            m_pushAhead = false;
        if (!m_phrase.tokens.empty() && !touches(index))
            m_phrase.tokens.back().endsWord = true;
    }

    const LogText& m_log;
    std::span<const MoveWord> m_words;
    MovePhrase m_phrase;
    bool m_countsLead = false;
    bool m_pushAhead = false;
    bool m_skipsClose = false;
};

} // namespace

MovePhrase phraseOf(const LogText& log, std::span<const MoveWord> words) {
    MovePhrase phrase = PhraseBuilder(log, words).build();
    const TextPlace& first = phrase.tokens.front().place;
    const TextPlace& last = phrase.tokens.back().place;
    phrase.place = {first.offset, last.offset + last.length - first.offset, first.line};
    return phrase;
}

} // namespace sokoscope::reading
