#include "formats/paths/finding/pairs.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

/// An index, a cell, and such things as a yaw and a flag. A longer row is a flat list, or a map's.
constexpr qsizetype mostFieldsOfWaypoint = 6;

bool hasDigit(QStringView text) {
    return std::any_of(text.begin(), text.end(), [](QChar character) { return character.isDigit(); });
}

bool isFull(const std::vector<Pair>& pairs) {
    return std::ssize(pairs) > maxItemsInLog;
}

Pair pairOf(const QStringList& fields, const TextPlace& place, Pair::Syntax syntax, const QString& shape) {
    return {{coordinateOf(fields.value(0)), coordinateOf(fields.value(1)), coordinateOf(fields.value(2))},
            place,
            syntax,
            shape};
}

/// Of the numbers that stand together on a line.
void addBarePairs(const LogText& log, const QRegularExpressionMatch& stretch, std::vector<Pair>& pairs) {
    static const QRegularExpression number(R"(-?\d++(?:\.\d++)?|NaN)");
    QStringList fields;
    std::vector<std::pair<qsizetype, qsizetype>> bounds;
    for (const QRegularExpressionMatch& match : number.globalMatch(stretch.captured())) {
        if (fields.size() > 2 * maxItemsInLog)
            break;
        fields << match.captured();
        bounds.emplace_back(stretch.capturedStart() + match.capturedStart(),
                            stretch.capturedStart() + match.capturedEnd());
    }
    const auto gapAfter = [&](qsizetype field) {
        return QStringView(log.text())
            .sliced(bounds[field].second, bounds[field + 1].first - bounds[field].second);
    };
    const qsizetype count = fields.size();
    // In "3 1,5" the first number is an index. In "1,5 1,4" the gaps show the pairs.
    const qsizetype first = count % 2 == 1 && gapAfter(0) != gapAfter(1) ? 1 : 0;
    const bool inPairs = first == 1 || count == 2 || (count % 2 == 0 && gapAfter(0) != gapAfter(1));
    if (!inPairs && count <= mostFieldsOfWaypoint &&
        (count % 2 == 1 || QStringView(log.text()).trimmed().contains('\n'))) {
        pairs.push_back(pairOf(fields, log.placeOf(bounds.front().first, bounds.back().second),
                               Pair::Syntax::Bare, QString::number(count)));
        return;
    }
    for (qsizetype field = first; field < count; field += 2)
        pairs.push_back(
            pairOf(fields.mid(field, 2),
                   log.placeOf(bounds[field].first, bounds[std::min(field + 1, count - 1)].second),
                   Pair::Syntax::Bare, inPairs ? QString() : QString("flat")));
}

} // namespace

std::optional<int> coordinateOf(QStringView field) {
    constexpr qsizetype longestField = 30;
    constexpr double largest = 1e6;
    QString digits = field.left(longestField).trimmed().toString().remove('"').remove('\'');
    bool isNumber = false;
    if (digits.startsWith("0x", Qt::CaseInsensitive)) {
        const int number = digits.toUShort(&isNumber, 0);
        return isNumber ? std::optional(number) : std::nullopt;
    }
    while (!digits.isEmpty() && QStringView(u"uUlLfF").contains(digits.back()))
        digits.chop(1);
    const double number = digits.toDouble(&isNumber);
    if (!isNumber || !(std::abs(number) <= largest) || number != static_cast<int>(number))
        return std::nullopt;
    return static_cast<int>(number);
}

FoundPoint pointOf(std::optional<int> first, std::optional<int> second, const TextPlace& place) {
    return {{first.value_or(0), second.value_or(0)}, place, !first || !second};
}

std::vector<Pair> takeNamedPairs(LogText& log) {
    // A value that is no number is taken too, if a sign shows that it is a value.
    static const QString field =
        R"((?<![A-Za-z])(%1)["']?+\s{0,9}+(?:[:=]\s{0,9}+["']?+([-\w.]++)["']?+|(-?\d[\d.]*+)))";
    static const QString anyName = "x|y|row|col(?:umn)?|r|c|行|列";
    static const QRegularExpression named(
        field.arg(anyName) +
            R"((?:[ \t,;|&.]{0,9}+|,\s{0,80}+)(?:[A-Za-z]{1,20}+(?:\[\d++\])?+[_.])?["'.]?+)" +
            field.arg(anyName),
        QRegularExpression::CaseInsensitiveOption);
    std::vector<Pair> pairs;
    for (const QRegularExpressionMatch& match : named.globalMatch(log.text())) {
        const QString axes = (match.captured(1).left(1) + match.captured(4).left(1)).toLower();
        const bool xFirst = axes == "xy" || axes == "cr" || axes == "列行";
        QStringList values{match.captured(2) + match.captured(3), match.captured(5) + match.captured(6)};
        if (isFull(pairs) || !hasDigit(values.join(' ')) ||
            (!xFirst && axes != "yx" && axes != "rc" && axes != "行列"))
            continue;
        if (!xFirst)
            std::swap(values[0], values[1]);
        pairs.push_back(pairOf(values, log.placeOf(match.capturedStart(), match.capturedEnd()),
                               Pair::Syntax::Named, axes.contains('x') ? "x" : "row"));
        log.blank(match.capturedStart(), match.capturedEnd());
    }
    return pairs;
}

std::vector<Pair> takeBracketedPairs(LogText& log) {
    // Either closed, and then over several lines if need be, or cut short by its line's end or another.
    static const QRegularExpression brackets(
        R"(([(\[{<])(?:([^()\[\]{}<>]{1,120}+)(?<!-)[)\]}>]|([^()\[\]{}<>\n]{1,120}+)(?=\n|\z|<)))");
    static const QRegularExpression separator(R"(\s*+[,;]\s*+|\s++)");
    static const QRegularExpression tag(R"(^["']?[A-Za-z_]++["']?$)");
    static const QRegularExpression spoiltNumber(R"(^(?:[^a-z:]*+|nan|none|null|-?inf|\d\w{1,2})$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    std::vector<Pair> pairs;
    for (const QRegularExpressionMatch& match : brackets.globalMatch(log.text())) {
        QString content = match.captured(2) + match.captured(3);
        bool closed = match.capturedLength(2) > 0;
        qsizetype end = match.capturedEnd();
        // A line that ends in the middle of a pair must not borrow the next line's bracket.
        const qsizetype lineEnd = content.indexOf('\n');
        if (lineEnd > 0 &&
            std::any_of(content.begin() + lineEnd, content.end(), [](QChar c) { return c.isLetter(); })) {
            content.truncate(lineEnd);
            closed = false;
            end = match.capturedStart() + 1 + lineEnd;
        }
        QStringList fields = content.trimmed().split(separator);
        QString shape = match.captured(1);
        const bool tagged = fields.first().contains(tag) && (fields.size() > 2 || !closed);
        if (tagged)
            shape += fields.takeFirst().toUpper();
        const bool listed = content.contains(',') || content.contains(';');
        const Pair pair =
            pairOf(fields, log.placeOf(match.capturedStart(), end), Pair::Syntax::Bracketed, shape);
        const bool whole = pair.numbers[0] && pair.numbers[1];
        const bool damaged = listed && (tagged ? shape.front() == '<'
                                               : fields.size() == 2 && hasDigit(content) &&
                                                     fields.filter(spoiltNumber).size() == 2);
        if (isFull(pairs) || fields.size() > mostFieldsOfWaypoint || !(whole || damaged) ||
            (fields.size() == mostFieldsOfWaypoint && coordinateOf(fields.last())))
            continue;
        pairs.push_back(pair);
        pairs.back().torn = !closed && fields.size() < 3;
        log.blank(match.capturedStart(), end);
    }
    return pairs;
}

std::vector<Pair> findBarePairs(const LogText& log) {
    static const QString number = R"((?:-?\d++(?:\.\d++)?+|NaN)(?![\w:%]))";
    static const QRegularExpression stretch(
        QString(R"((?<![\w.])%1(?:(?:[ \t,;|→]|-*+>|=>)++%1)++)").arg(number));
    std::vector<Pair> pairs;
    for (const QRegularExpressionMatch& match : stretch.globalMatch(log.text()))
        if (!isFull(pairs))
            addBarePairs(log, match, pairs);
    return pairs;
}

} // namespace sokoscope::reading
