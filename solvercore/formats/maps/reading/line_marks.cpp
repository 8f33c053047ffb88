#include "formats/maps/reading/line_marks.h"

#include <QRegularExpression>

#include <algorithm>

namespace sokoscope::reading {

namespace {

/// Longer lines are neither titles, marks nor values.
constexpr int longestMarkLine = 200;

bool shortLineMatches(const QString& line, const QRegularExpression& pattern) {
    return line.size() <= longestMarkLine && pattern.match(line).hasMatch();
}

} // namespace

QString titleIn(QStringView line) {
    static const QRegularExpression marks(R"(^[\s;#/*=\-\x{FEFF}]+|[\s#/*=\-]+$|^(?i:title|name)\s*:\s*)");
    return line.size() <= longestMarkLine && hasWords(line) && !line.startsWith(u"```")
               ? line.toString().replace(QChar::Nbsp, ' ').remove(marks)
               : QString();
}

bool hasWords(QStringView line) {
    return std::any_of(line.begin(), line.end(), [](QChar c) { return c.isLetterOrNumber(); });
}

bool isFrameMark(const QString& line) {
    static const QRegularExpression mark(R"((?<![A-Z])(BEGIN|START|END)([_ ](MAP|FRAME))?\W*+$)",
                                         QRegularExpression::CaseInsensitiveOption);
    // Most lines of a log end in a number, and need no search.
    return !line.isEmpty() && !line.back().isDigit() && shortLineMatches(line, mark);
}

bool showsLog(const QString& line) {
    static const QRegularExpression mark(R"((MAP|FRAME)_(BEGIN|START)|^\[[\d :.\-/]{5,30}\])");
    return mark.match(line).hasMatch();
}

bool namesMapData(const QString& line) {
    static const QRegularExpression data(
        R"(^\s*+(start|car|robot|player|box(es)?|targets?|goals?|exits?|bombs?|labels?|walls?|obstacles?))"
        R"([\s:=(\[{]++\d)",
        QRegularExpression::CaseInsensitiveOption);
    return shortLineMatches(line, data);
}

bool isValueLine(const QString& line) {
    static const QRegularExpression values(
        R"(^\s*+[\p{L}_]*+[\s:=(\[{]*+\d++[\s,;]++[\d?][\d\s,;?()\[\]{}]*+$)");
    return shortLineMatches(line, values);
}

bool beginsStatement(QStringView line) {
    return line.contains('=') || line.contains(u"#define");
}

bool endsStatement(QStringView line) {
    return line.trimmed().endsWith(';') || line.count('}') > line.count('{') ||
           line.count(']') > line.count('[') || line.count(')') > line.count('(');
}

} // namespace sokoscope::reading
