// Cells whose two coordinates have names: in a table, in two arrays, or in the user's pattern.

#include "formats/paths/finding/point_finders.h"
#include "formats/text_file.h"

namespace sokoscope::reading {

namespace {

QStringList columnsOf(QStringView line) {
    constexpr int longestRow = 500;
    static const QRegularExpression separator("[,;\t|]");
    const QString row = line.left(longestRow).toString().remove('"').toLower();
    QStringList columns = row.contains(separator) ? row.split(separator) : row.split(' ', Qt::SkipEmptyParts);
    for (QString& column : columns)
        column = column.trimmed();
    return columns;
}

struct TableHeader {
    qsizetype x = -1;
    qsizetype y = -1;
    qsizetype columns = 0;

    static TableHeader of(const QStringList& names) {
        const auto place = [&](std::initializer_list<const char*> wanted) {
            for (const char* name : wanted)
                if (names.contains(name))
                    return names.indexOf(name);
            return qsizetype{-1};
        };
        if (std::ranges::any_of(names, [](const QString& name) { return coordinateOf(name).has_value(); }))
            return {};
        return {place({"to_x", "to_col", "col", "column", "列", "x"}),
                place({"to_y", "to_row", "row", "行", "y"}), names.size()};
    }

    bool found() const { return x >= 0 && y >= 0; }
};

} // namespace

Expected<FoundPath> findPatternPoints(const QString& original, const LogText& log, const QString& pattern) {
    if (const std::optional<Failure> failure = faultOfPattern(pattern))
        return *failure;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    const bool byRow =
        expression.namedCaptureGroups().contains("row") && expression.namedCaptureGroups().contains("col");
    FoundPath found{.form = PathForm::Waypoints, .orderKnown = true, .named = true};
    for (const QRegularExpressionMatch& match : expression.globalMatch(original)) {
        if (std::ssize(found.points) > maxItemsInLog)
            break;
        found.points.push_back(pointOf(coordinateOf(withAsciiForms(match.captured(byRow ? "col" : "x"))),
                                       coordinateOf(withAsciiForms(match.captured(byRow ? "row" : "y"))),
                                       log.placeOf(match.capturedStart(), match.capturedEnd())));
    }
    if (found.points.empty())
        return Failure{PathText::tr("The pattern matches nothing in the text.")};
    return found;
}

FoundPath findTablePoints(const LogText& log) {
    static const QRegularExpression mayBeHeader(R"((?<![a-z])(?:y|row|行)(?![a-z]))",
                                                QRegularExpression::CaseInsensitiveOption);
    FoundPath found{.form = PathForm::Waypoints, .orderKnown = true, .named = true};
    TableHeader header;
    RunBreak before = RunBreak::None;
    for (int line = 1; line <= log.lineCount() && std::ssize(found.points) <= maxItemsInLog; ++line) {
        if (!header.found() && !log.line(line).contains(mayBeHeader))
            continue;
        const QStringList columns = columnsOf(log.line(line));
        if (const TableHeader another = TableHeader::of(columns); another.found()) {
            header = another;
            before = RunBreak::Likely;
            continue;
        }
        FoundPoint point = pointOf(coordinateOf(columns.value(header.x)),
                                   coordinateOf(columns.value(header.y)), log.placeOfLine(line));
        // A line of other text has neither of the numbers, nor one in its first column.
        const bool isRow = coordinateOf(columns.value(0)) ||
                           (columns.size() == header.columns && (!point.broken || point.point != QPoint()));
        if (!header.found() || (point.broken && !isRow))
            continue;
        point.before = std::exchange(before, RunBreak::None);
        found.points.push_back(point);
    }
    return found;
}

FoundPath findArrayPoints(const LogText& log) {
    static const QRegularExpression array(
        R"((?<![a-z])(x|y|row|col)s?+(?:_\w{1,20}+)?+["']?+ *+(?:\[\w{0,30}+\])?+ *+[=:]\s{0,9}+[{\[]([^{}\[\]]*+)[}\]])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression field(R"([^\s,]++)");
    std::array<std::vector<std::pair<std::optional<int>, TextPlace>>, 2> axes;
    for (const QRegularExpressionMatch& match : array.globalMatch(log.text())) {
        auto& axis = axes[QString("x col").contains(match.captured(1), Qt::CaseInsensitive) ? 0 : 1];
        const qsizetype start = match.capturedStart(2);
        axis.clear();
        for (const QRegularExpressionMatch& number : field.globalMatch(match.captured(2)))
            if (std::ssize(axis) <= maxItemsInLog)
                axis.emplace_back(coordinateOf(number.capturedView()),
                                  log.placeOf(start + number.capturedStart(), start + number.capturedEnd()));
    }
    FoundPath found{.form = PathForm::Waypoints, .orderKnown = true, .named = true};
    const auto& [xs, ys] = axes;
    for (std::size_t index = 0; !xs.empty() && !ys.empty() && index < std::max(xs.size(), ys.size()); ++index)
        found.points.push_back(pointOf(index < xs.size() ? xs[index].first : std::nullopt,
                                       index < ys.size() ? ys[index].first : std::nullopt,
                                       (index < xs.size() ? xs : ys)[index].second));
    return found;
}

} // namespace sokoscope::reading
