#include "formats/paths/finding/log_text.h"

#include "formats/text_file.h"

#include <algorithm>

namespace sokoscope::reading {

LogText::LogText(const QString& original) : m_text(withAsciiForms(original)), m_lineStarts{0} {
    for (int index = 0; QChar & character : m_text) {
        ++index;
        if (character == '\n')
            m_lineStarts.push_back(index);
        else if (character.unicode() < ' '
                     ? character != '\t' && character != '\x1B'
                     : character.unicode() > '~' && !character.isPrint() && !character.isSurrogate())
            character = ' ';
    }
    m_lineStarts.push_back(static_cast<int>(m_text.size()) + 1);
    m_seconds.assign(m_lineStarts.size(), -1);

    static const QRegularExpression decoration(
        R"(\x1B\[[0-9;]*+[A-Za-z]|^```\w*+$|\b\d{4}[-/]\d\d[-/]\d\dT?|[收发][←→][◆◇]|(?i:\b[RT]X\b ?[←→]))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression mapRow(
        R"((?<![^\s"])(?=\S{0,20}#\S{0,20}[-.#])[-#.$@*+!_A-Z]{5,}+(?![^\s"\\]))");
    static const QRegularExpression rowsOfNumbers(
        R"((?:^[ {\[]*+(?:[0-6][ ,\t]++){9,15}+[0-6]?+[ ,}\]]*+\n){3,}+)",
        QRegularExpression::MultilineOption);
    // As Python prints a NumPy number and the member of an enum.
    static const QRegularExpression wrapped(R"(\bnp\.\w++\((-?[\d.]++)\)|<\w++\.(\w++): [^<>\n]{1,12}+>)");
    blankMatches(decoration);
    blankMatches(wrapped);
    blankTimeStamps();
    blankComments();
    blankMatches(mapRow);
    blankMatches(rowsOfNumbers);
}

QStringView LogText::line(int number) const {
    return QStringView(m_text).sliced(startOf(number), startOf(number + 1) - startOf(number) - 1);
}

TextPlace LogText::placeOf(qsizetype from, qsizetype to) const {
    const auto line = std::ranges::upper_bound(m_lineStarts, from) - m_lineStarts.begin();
    return {static_cast<int>(from), static_cast<int>(to - from), static_cast<int>(line)};
}

TextPlace LogText::placeOfLine(int number) const {
    const QStringView words = line(number).trimmed();
    return {static_cast<int>(words.data() - m_text.constData()), static_cast<int>(words.size()), number};
}

void LogText::blank(qsizetype from, qsizetype to) {
    std::replace_if(
        m_text.begin() + from, m_text.begin() + to, [](QChar c) { return c != '\n'; }, QChar(' '));
}

void LogText::blankMatches(const QRegularExpression& pattern) {
    for (const QRegularExpressionMatch& match : pattern.globalMatch(m_text)) {
        const int kept = match.lastCapturedIndex();
        blank(match.capturedStart(), kept > 0 ? match.capturedStart(kept) : match.capturedEnd());
        blank(match.capturedEnd(kept), match.capturedEnd());
    }
}

void LogText::blankTimeStamps() {
    static const QRegularExpression stamp(
        R"(\[?\b(?<h>\d\d?):(?<m>\d\d):(?<s>\d\d(?:\.\d++)?)(?:[,:]\d{3}\b)?\]?(?: ->)?)"
        R"(|^ *+\[ *+(?<time>\d++(?:\.\d++ *+m?s?| *+m?s)) *+\]|^[IWED] \((?<ticks>\d++)\))",
        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : stamp.globalMatch(m_text)) {
        const auto number = [&](int group) {
            return match.captured(group).remove('m').remove('s').toDouble();
        };
        constexpr int sixty = 60;
        m_seconds[placeOf(match.capturedStart(), match.capturedEnd()).line] =
            (number(1) * sixty + number(2)) * sixty + number(3) + number(4) + number(5);
        blank(match.capturedStart(), match.capturedEnd());
    }
}

void LogText::blankComments() {
    // The block comes to an end at the text's, so that an open one is not searched for again and again.
    static const QRegularExpression comment(
        R"(//.*+|(?<!\S)/\*(?:[^*]++|\*(?!/))*+(?:\*/|\z)|(?<=[,\])]) ++# .*+)");
    const QString withComments = m_text;
    blankMatches(comment);
    if (QStringView(m_text).trimmed().isEmpty())
        m_text = withComments;
}

std::optional<int> LogText::counterBefore(const TextPlace& item) const {
    constexpr int longestPrefix = 60;
    const QStringView before =
        line(item.line).first(std::min(item.offset - startOf(item.line), longestPrefix));
    const auto isDigit = [](QChar character) { return character.isDigit(); };
    const auto* first = std::find_if(before.begin(), before.end(), isDigit);
    bool isNumber = false;
    const int number = QStringView(first, std::find_if_not(first, before.end(), isDigit)).toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

RunBreak LogText::breakBetween(const TextPlace& last, const TextPlace& next) const {
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;
    static const QRegularExpression restart(
        R"((?<![a-z])(?:(?:re-?)?boot(?:ing|ed)?|power.?(?:on|up))(?![a-z])|^[^\w\n]*+(?:system |mcu )?(?:reset|restart)[^\w\n]*+$|重启|上电)",
        options);
    static const QRegularExpression opening(
        R"((?<![a-z])(?:reset|restart|(?:run|round|level|attempt|try|case)[ #:=_]*+\d|(?:route|path|plan)[ _]?(?:begin|start)|begin[ _]?(?:route|path|plan)))"
        R"(|\] *+= *+\{|复位|第.[关次轮])",
        options);
    if (last.line == next.line)
        return RunBreak::None;
    const int end = last.offset + last.length;
    const QString between = m_text.mid(end, next.offset - end);
    if (between.contains(restart))
        return RunBreak::Certain;
    const std::optional<int> counted = counterBefore(last);
    const std::optional<int> counter = counterBefore(next);
    const bool wentBack = (m_seconds[next.line] >= 0 && m_seconds[next.line] < m_seconds[last.line]) ||
                          (counted && counter && *counter < *counted && *counter <= 1);
    // What stands on an item's own line, such as "run 2" on each of them, opens nothing.
    const QString lines = next.line > last.line + 1 ? m_text.mid(startOf(last.line + 1),
                                                                 startOf(next.line) - startOf(last.line + 1))
                                                    : QString();
    static const QRegularExpression declaration(R"(= *+[{\[])");
    const bool opens = lines.contains(opening) || between.section('\n', -1).contains(declaration);
    return wentBack || opens ? RunBreak::Likely : RunBreak::None;
}

} // namespace sokoscope::reading
