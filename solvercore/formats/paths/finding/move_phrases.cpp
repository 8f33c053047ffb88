#include "formats/paths/finding/move_phrases.h"

#include "formats/paths/finding/move_tokens.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

class PhraseFinder {
public:
    explicit PhraseFinder(const LogText& log)
        : m_log(log), m_allSteps(looksLikeSteps(log.text())), m_numbered(linesAreNumbered()) {}

    std::vector<MovePhrase> find() {
        for (int line = 1; line <= m_log.lineCount() && m_moves <= maxItemsInLog; ++line) {
            const int firstLine = line;
            m_words = moveWordsOf(m_log, line);
            for (const int last = endOfObject(line); line < last;)
                std::ranges::move(moveWordsOf(m_log, ++line), std::back_inserter(m_words));
            const std::size_t phrases = m_phrases.size();
            if (std::ranges::any_of(m_words, isMove) || m_allSteps)
                dropWhatCountsNothing();
            findInLine(line, line != firstLine);
            const QStringView text = m_log.line(line).trimmed();
            if (m_phrases.size() == phrases && std::ranges::any_of(m_words, isWord))
                m_heading = !text.contains(' ') || QStringView(u":={[(").contains(text.back())
                                ? subjectOf(wordsIn(text.right(longestCaption)))
                                : Subject::Unknown;
        }
        return std::move(m_phrases);
    }

private:
    using Kind = MoveWord::Kind;

    static constexpr int longestCaption = 100;

    static bool isMove(const MoveWord& word) {
        return word.kind == Kind::Letters || word.kind == Kind::Direction;
    }

    static bool isWord(const MoveWord& word) { return word.kind == Kind::Other; }

    QStringView textOf(const MoveWord& word) const {
        return QStringView(m_log.text()).sliced(word.place.offset, word.place.length);
    }

    bool isBracket(const MoveWord& word) const { return textOf(word) == u"(" || textOf(word) == u")"; }

    /// Where a small JSON object opens in this line, such as a direction with its count: its last member's.
    int endOfObject(int line) const {
        constexpr int mostMembers = 8;
        if (!m_log.line(line).trimmed().endsWith('{'))
            return line;
        for (int next = line + 1; next <= std::min(line + mostMembers + 1, m_log.lineCount()); ++next) {
            const QStringView member = m_log.line(next).trimmed();
            if (member.startsWith('}'))
                return next - 1;
            if (!member.contains(u"\":") || member.contains('{') || member.contains('['))
                break;
        }
        return line;
    }

    /// Whether the lines begin with 1, 2, 3 and so on, which then count no moves.
    bool linesAreNumbered() const {
        static const QRegularExpression leading(R"(^[ \t\[#]*+(\d{1,9}+)(?![\w(]))",
                                                QRegularExpression::MultilineOption);
        int lines = 0;
        int counting = 0;
        int last = -2;
        for (const QRegularExpressionMatch& match : leading.globalMatch(m_log.text())) {
            const int number = match.capturedView(1).toInt();
            counting += std::exchange(last, number) + 1 == number;
            ++lines;
        }
        return counting >= 2 && 4 * counting >= 3 * (lines - 1);
    }

    /// Indices, names that look like moves (`L=120`), and arrows that only stand between moves.
    void dropWhatCountsNothing() {
        const auto isRightArrow = [&](const MoveWord& word) { return textOf(word) == u"→"; };
        const bool arrowsSeparate = std::ranges::any_of(m_words, [&](const MoveWord& word) {
            return isMove(word) && isAsciiOrChinese(textOf(word).front());
        });
        std::vector<MoveWord> kept;
        for (std::size_t index = 0; index < m_words.size(); ++index) {
            MoveWord& word = m_words[index];
            const std::size_t next =
                index + 1 < m_words.size() && textOf(m_words[index + 1]) == u")" ? index + 2 : index + 1;
            if (isMove(word) && !m_allSteps && next < m_words.size() && m_words[next].kind == Kind::Sign)
                word.kind = Kind::Other;
            const bool afterStep =
                !kept.empty() && textOf(kept.back()).compare(u"step", Qt::CaseInsensitive) == 0;
            const bool isIndex = word.kind == Kind::Number && (afterStep || (index == 0 && m_numbered) ||
                                                               (index == 0 && next == index + 2));
            if (!isIndex && !(arrowsSeparate && isRightArrow(word)))
                kept.push_back(std::move(word));
        }
        m_words = std::move(kept);
    }

    static bool isAsciiOrChinese(QChar character) {
        return character.unicode() < 0x80 || character.isLetter();
    }

    /// Where the line is step letters with slips among them, alone or behind a path's name: their first word.
    std::optional<std::size_t> startOfTypedSteps(int line) const {
        std::size_t first = 0;
        const int start = m_log.startOf(line);
        for (std::size_t index = 0;
             !m_allSteps && index < m_words.size() && m_words[index].place.offset < start + longestCaption;
             ++index)
            if (m_words[index].kind == Kind::Sign)
                first = index + 1;
        if (first >= m_words.size() || (first == 0 && !m_allSteps))
            return std::nullopt;
        const int length = m_words[first].place.offset - start;
        const QStringView text = m_log.line(line);
        const bool typed =
            looksLikeSteps(text.sliced(length)) &&
            (m_allSteps || subjectOf(wordsIn(text.first(length).right(longestCaption))) == Subject::Path);
        return typed ? std::optional(first) : std::nullopt;
    }

    void findInLine(int line, bool joined) {
        if (const std::optional<std::size_t> typed = joined ? std::nullopt : startOfTypedSteps(line)) {
            for (MoveWord& word : std::span(m_words).subspan(*typed))
                if (const QStringView text = textOf(word);
                    word.kind != Kind::Direction && text.front().unicode() < 0x80 && text.contains(anyStep()))
                    word.kind = Kind::Letters;
            addPhrase(*typed, m_words.size());
            return;
        }
        std::size_t first = 0;
        for (std::size_t index = 0; index <= m_words.size(); ++index) {
            if (index < m_words.size() && continuesPhrase(index))
                continue;
            addPhrase(first, index);
            first = index + 1;
        }
    }

    static const QRegularExpression& anyStep() {
        static const QRegularExpression step("[UDLRudlr]");
        return step;
    }

    bool continuesPhrase(std::size_t index) const {
        const MoveWord& word = m_words[index];
        if (word.kind == Kind::Sign)
            return index > 0 && m_words[index - 1].kind == Kind::Filler;
        return word.kind == Kind::Stray ? isBracket(word) : word.kind != Kind::Other;
    }

    void addPhrase(std::size_t first, std::size_t end) {
        // Punctuation or a prompt at either end is no slip.
        const auto isEdge = [&](const MoveWord& word) {
            return isWord(word) || word.kind == Kind::Sign || (word.kind == Kind::Stray && !isBracket(word));
        };
        while (first < end && isEdge(m_words[first]))
            ++first;
        while (first < end && isEdge(m_words[end - 1]))
            --end;
        const std::span words = std::span<const MoveWord>(m_words).subspan(first, end - first);
        const auto firstMove = std::ranges::find_if(words, isMove);
        if (firstMove == words.end())
            return;
        MovePhrase phrase = phraseOf(m_log, words);
        const int start =
            std::max({m_log.startOf(phrase.place.line), firstMove->place.offset - longestCaption,
                      m_phrases.empty() ? 0 : m_phrases.back().place.offset + m_phrases.back().place.length});
        phrase.caption = wordsIn(QStringView(m_log.text()).mid(start, firstMove->place.offset - start));
        phrase.subject = subjectOf(phrase.caption);
        phrase.afterSign = first > 0 && m_words[first - 1].kind == Kind::Sign;
        const auto isUnknown = [&](std::size_t index) {
            static const QStringList links{"to", "at", "from", "box", "bomb"};
            if (index >= m_words.size() || !isWord(m_words[index]))
                return false;
            const QStringList parts = wordsIn(textOf(m_words[index]));
            const Subject subject = subjectOf(parts);
            return !parts.isEmpty() && !links.contains(parts.first()) &&
                   parts.first().size() > 1 - (textOf(m_words[index]).front().unicode() > 0x7F) &&
                   (index >= first || subject == Subject::Unknown || subject > Subject::Motion);
        };
        phrase.inSentence = isUnknown(first - 1) || isUnknown(end);
        phrase.aloneOnLine =
            phrase.caption.isEmpty() &&
            std::none_of(m_words.begin() + end, m_words.begin() + std::min(m_words.size(), end + 8), isWord);
        if (phrase.aloneOnLine && m_heading <= Subject::Motion)
            phrase.subject = m_heading;
        m_moves += phrase.moves;
        m_phrases.push_back(std::move(phrase));
    }

    const LogText& m_log;
    bool m_allSteps; ///< The whole text is step letters, so that any stray character is a slip.
    bool m_numbered;
    std::vector<MoveWord> m_words; ///< Of the line being read.
    Subject m_heading = Subject::Unknown;
    std::vector<MovePhrase> m_phrases;
    int m_moves = 0;
};

} // namespace

std::vector<MovePhrase> findMovePhrases(const LogText& log) {
    return PhraseFinder(log).find();
}

} // namespace sokoscope::reading
