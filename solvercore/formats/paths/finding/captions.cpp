#include "formats/paths/finding/captions.h"

namespace sokoscope::reading {

namespace {

/// Whether a line hands its subject down to the lines below, as `boxes:` and `route[] = {` do.
bool isHeading(QStringView line) {
    constexpr qsizetype longestHeading = 200;
    line = line.trimmed().right(longestHeading);
    return !line.isEmpty() &&
           (QStringView(u":={[(").contains(line.back()) || (line.back().isLetter() && !line.contains(' ')));
}

class CaptionReader {
public:
    explicit CaptionReader(const LogText& log) : m_log(log) {}

    /// Call it for each pair in turn.
    Caption captionOf(const Pair& pair) {
        constexpr int longestCaption = 100;
        const TextPlace& place = pair.place;
        const bool firstOnLine = place.line != m_last.line;
        if (firstOnLine)
            m_caption = {subjectAbove(place.line)};
        const int from = std::max(
            {m_last.offset + m_last.length, m_log.startOf(place.line), place.offset - longestCaption});
        const QStringView text =
            QStringView(m_log.text()).sliced(std::min(from, place.offset), std::max(0, place.offset - from));
        const QStringList words = wordsIn(text);
        if (firstOnLine)
            m_caption.lineWord = words.value(0);
        const Subject own =
            subjectOf(words + wordsIn(pair.syntax == Pair::Syntax::Bracketed ? pair.shape : QString()));
        // "push" or "STOP_AT" within a list that is called the path belongs to that.
        const bool staysPath = m_caption.subject == Subject::Path &&
                               (own == Subject::Motion || own == Subject::Phase) && !firstOnLine;
        if (own != Subject::Unknown && !staysPath) {
            m_caption.subject = own;
            m_caption.onItsLine = true;
        } else if (firstOnLine && m_inheritsFromPair && words.value(0) != m_lastLineWord &&
                   !words.isEmpty()) {
            m_caption.subject = Subject::Unknown;
        }
        readPush(words);
        m_lastLineWord = m_caption.lineWord;
        m_last = place;
        return m_caption;
    }

private:
    Subject subjectAbove(int line) {
        m_inheritsFromPair = false;
        for (int above = line - 1; above > m_last.line; --above)
            if (const QStringList words = wordsIn(m_log.line(above).right(200)); !words.isEmpty())
                return isHeading(m_log.line(above)) ? subjectOf(words)
                       : m_caption.onItsLine        ? Subject::Unknown
                                                    : m_caption.subject;
        m_inheritsFromPair = true;
        return m_caption.subject;
    }

    /// `box_start` and `box_target`, or "push box" and then a second cell on the line.
    void readPush(const QStringList& words) {
        static const QStringList starts{"start", "from", "src"};
        static const QStringList ends{"target", "to", "end", "goal", "dst"};
        const qsizetype thing = std::max(words.lastIndexOf("box"), words.lastIndexOf("bomb"));
        const QString next = thing >= 0 ? words.value(thing + 1) : QString();
        const bool follows = m_lastPushEnd == PushEnd::From && m_caption.onItsLine &&
                             (words.isEmpty() || ends.contains(words.first()));
        if (starts.contains(next) || (thing > 0 && meansPush(words[thing - 1])))
            m_lastPushEnd = PushEnd::From;
        else
            m_lastPushEnd = ends.contains(next) || follows ? PushEnd::To : PushEnd::None;
        m_caption.pushEnd = m_lastPushEnd;
    }

    const LogText& m_log;
    Caption m_caption;
    TextPlace m_last;
    QString m_lastLineWord;
    bool m_inheritsFromPair = false;
    PushEnd m_lastPushEnd = PushEnd::None;
};

} // namespace

std::vector<Caption> captionsOf(const LogText& log, const std::vector<Pair>& pairs) {
    CaptionReader reader(log);
    std::vector<Caption> captions;
    captions.reserve(pairs.size());
    for (const Pair& pair : pairs)
        captions.push_back(reader.captionOf(pair));
    return captions;
}

} // namespace sokoscope::reading
