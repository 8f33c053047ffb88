#include "formats/maps/reading/hex_dump.h"

#include "formats/maps/reading/line_pieces.h"

#include <QRegularExpression>

#include <algorithm>

namespace sokoscope::reading {

namespace {

constexpr bool isHexDigit(QChar character) {
    const char16_t code = character.unicode();
    return (code >= '0' && code <= '9') || (code >= 'a' && code <= 'f') || (code >= 'A' && code <= 'F');
}

/// Such as `AA-55-01-C2-23`, and longer than a date or a time.
bool isJoinedBytes(QStringView word) {
    constexpr int fewestBytes = 5;
    if (word.size() < 3 * fewestBytes - 1 || word.size() % 3 != 2 || (word[2] != '-' && word[2] != ':'))
        return false;
    for (qsizetype i = 0; i < word.size(); ++i)
        if (i % 3 == 2 ? word[i] != word[2] : !isHexDigit(word[i]))
            return false;
    return true;
}

/// The digits of `AA`, `0xAA`, the `xAA` of an escape, `AA55` or `RX:AA`. Empty for any other word.
QStringView hexDigitsOf(QStringView word) {
    if (isJoinedBytes(word))
        return word;
    // After a digit, a colon is part of a time.
    const qsizetype mark = std::max({word.lastIndexOf(':'), word.lastIndexOf('='), word.lastIndexOf('>')});
    if (mark == 0 || (mark > 0 && !word[mark - 1].isDigit()))
        word = word.sliced(mark + 1);
    if (word.startsWith(u"0x", Qt::CaseInsensitive))
        word = word.sliced(2);
    else if (word.startsWith('x'))
        word = word.sliced(1);
    return word.size() % 2 == 0 && std::all_of(word.begin(), word.end(), isHexDigit) ? word : QStringView();
}

/// Hex words of one length that follow each other in a line.
struct HexRun {
    QByteArray digits;
    qsizetype start = 0;
    qsizetype wordLength = 0;
    qsizetype words = 0;
};

/// After an offset the bytes come first, and may end in half a group. Otherwise they are the longest run.
HexRun hexRunIn(QStringView line, bool afterOffset) {
    HexRun best;
    HexRun run;
    const auto endRun = [&] {
        // One long word is a dump without spaces.
        const auto weight = [](const HexRun& hex) { return std::max(hex.words, hex.digits.size() / 8); };
        if (run.words > 0 && (afterOffset ? best.words == 0 : weight(run) >= weight(best)))
            best = run;
        run = {};
    };
    qsizetype start = 0;
    for (qsizetype i = 0; i <= line.size(); ++i) {
        const QChar next = i < line.size() ? line[i] : QChar(']');
        const bool closes = next == ']' || next == ')' || next == '|' || next.unicode() >= 0x80;
        if (!closes && (next.isLetterOrNumber() || !QStringView(u" \t,;\\[({}\"'").contains(next)))
            continue;
        if (i > start) {
            const QStringView digits = hexDigitsOf(line.sliced(start, i - start));
            const bool halfGroup = afterOffset && run.wordLength == 4 && digits.size() == 2;
            if (digits.size() != run.wordLength && !halfGroup)
                endRun();
            if (!digits.isEmpty()) {
                if (run.words++ == 0)
                    run.start = digits.data() - line.data();
                run.wordLength = digits.size();
                run.digits += digits.toLatin1();
            }
        }
        // The text column of a dump stands apart from the groups.
        if (closes || (afterOffset && run.wordLength == 4 && line.sliced(i).startsWith(u"  ")))
            endRun();
        start = i + 1;
    }
    return best;
}

class HexDumpReader {
public:
    LinedBytes read(QStringView text) {
        for (const QStringView line : text.tokenize(u'\n')) {
            ++m_line;
            if (line.trimmed() == u"*")
                m_repeats = true;
            else if (std::any_of(line.begin(), line.end(), isHexDigit))
                readLine(cleanLine(line));
        }
        return m_found;
    }

private:
    void readLine(const QString& line) {
        static const QRegularExpression offsetColumn(
            R"(^\s*+(?:0x)?([[:xdigit:]]{4,8})(?:h?:\s|\s\s|\s(?=[[:xdigit:]]{2}\s[[:xdigit:]]{2}\b)))");
        const QRegularExpressionMatch offset = offsetColumn.match(line);
        const QStringView rest = QStringView(line).sliced(offset.hasMatch() ? offset.capturedEnd() : 0);
        const HexRun run = hexRunIn(rest, offset.hasMatch());
        if (run.words == 0)
            return;

        // Any line may have a number in it. So a few bytes count only on a line that begins like the last.
        constexpr int fewestDigitsAlone = 12;
        QString lead = rest.first(run.start).trimmed().toString();
        lead.removeIf([](QChar character) { return character.isDigit(); });
        if (run.digits.size() < fewestDigitsAlone && lead != m_lead)
            return;
        m_lead = lead;
        // `od` counts in octal, with seven digits.
        if (offset.hasMatch())
            repeatUpTo(offset.captured(1).toLongLong(nullptr, offset.capturedLength(1) == 7 ? 8 : 16));
        m_lastBytes = QByteArray::fromHex(run.digits);
        m_found.starts << LinedBytes::LineStart{m_found.bytes.size(), m_line};
        m_found.bytes += m_lastBytes;
    }

    /// `hexdump` writes a `*` for the lines that are like the one before, as the rows of a map often are.
    void repeatUpTo(qint64 offset) {
        constexpr qint64 mostRepeatedBytes = 256;
        const qint64 missing = offset - std::exchange(m_lastOffset, offset) - m_lastBytes.size();
        if (std::exchange(m_repeats, false) && !m_lastBytes.isEmpty() && missing > 0)
            m_found.bytes += m_lastBytes.repeated(std::min(missing, mostRepeatedBytes) / m_lastBytes.size());
    }

    LinedBytes m_found;
    int m_line = 0;
    QString m_lead; ///< What stood before the last bytes, without its digits.
    QByteArray m_lastBytes;
    qint64 m_lastOffset = 0;
    bool m_repeats = false;
};

} // namespace

LinedBytes LinedBytes::of(const QByteArray& bytes) {
    LinedBytes lined{bytes, {{0, 1}}};
    int line = 1;
    for (qsizetype i = 0; i + 1 < bytes.size(); ++i) {
        const bool endsLine = bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n');
        line += endsLine;
        if (endsLine && bytes[i + 1] != '\n')
            lined.starts << LineStart{i + 1, line};
    }
    return lined;
}

int LinedBytes::lineAt(qsizetype offset) const {
    const auto after =
        std::upper_bound(starts.begin(), starts.end(), offset,
                         [](qsizetype at, const LineStart& start) { return at < start.offset; });
    return std::prev(after)->line;
}

LinedBytes bytesInHexDump(QStringView text) {
    return HexDumpReader().read(text);
}

} // namespace sokoscope::reading
