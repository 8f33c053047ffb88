#include "formats/json/json_text.h"
#include "formats/paths/finding/move_phrases.h"
#include "formats/paths/finding/point_finders.h"
#include "formats/paths/finding/routes.h"
#include "formats/text_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sokoscope::reading {

namespace {

/// What `solve` and `export` print names much beside the path, so only their path is looked at.
struct JsonPath {
    QStringList strings; ///< The parts of a path in letters, in order.
    QString listKey;     ///< Or the member that lists its waypoints.
    QJsonArray route;    ///< Or a mecanum car's waypoints, with their reads.
};

Expected<JsonPath> pathInJson(const QString& text) {
    const QStringView trimmed = QStringView(text).trimmed();
    if (!trimmed.startsWith('{') || !text.contains("\":"))
        return JsonPath{};
    const Expected<QJsonValue> json = parseJson(trimmed.toUtf8());
    if (!json) {
        QJsonParseError error;
        QJsonDocument::fromJson(trimmed.toUtf8(), &error);
        const bool severalObjects = error.error == QJsonParseError::GarbageAtEnd;
        return severalObjects ? Expected<JsonPath>(JsonPath{}) : json.failure();
    }
    if (const QJsonArray route = routeInJson(*json); !route.isEmpty())
        return JsonPath{.route = route};
    const QJsonValue plan = (*json)["plan"].isObject() ? (*json)["plan"]["path"] : (*json)["path"];
    if (plan.isString())
        return JsonPath{{(*json)["recognition"]["path"].toString(), plan.toString()}};
    if (plan.isArray() || (*json)["waypoints"].isArray())
        return JsonPath{{}, plan.isArray() ? "path" : "waypoints"};
    if ((*json)["format"].isDouble())
        return Failure{PathText::tr("The JSON holds no path.")};
    return JsonPath{};
}

void keepOnlyList(LogText& log, const QString& key) {
    const QString& text = log.text();
    const qsizetype start = text.indexOf(QRegularExpression('"' + key + R"("\s*+:\s*+\[)"));
    if (start < 0)
        return;
    qsizetype end = text.indexOf('[', start);
    for (int depth = 0; end < text.size() && (depth += int(text[end] == '[') - int(text[end] == ']')) > 0;)
        ++end;
    log.blank(std::min(end + 1, text.size()), text.size());
    log.blank(0, start);
}

Expected<FoundPath> findInText(const LogText& log);

Expected<FoundPath> findInJsonStrings(const LogText& log, const QStringList& strings) {
    FoundPath whole;
    for (const QString& letters : strings) {
        if (letters.isEmpty())
            continue;
        Expected<FoundPath> part = findInText(LogText(letters));
        if (!part)
            return part;
        const qsizetype start = log.text().indexOf('"' + letters + '"') + 1;
        const auto move = [&](TextPlace& place) {
            place = start > 0 ? log.placeOf(start + place.offset, start + place.offset + place.length)
                              : log.placeOf(0, 0);
        };
        for (MoveToken& token : part->moves) {
            move(token.place);
            token.before = RunBreak::None;
        }
        for (FoundPoint& point : part->points)
            move(point.place);
        part->moves.insert(part->moves.begin(), whole.moves.begin(), whole.moves.end());
        whole = std::move(*part);
    }
    return whole;
}

/// Where a text has both, whether its moves say more than its cells, as they do unless each is only the
/// way to a waypoint.
bool prefersMoves(const FoundPath& moves, const FoundPath& cells) {
    if (moves.moves.empty() || cells.points.empty())
        return cells.points.empty();
    if (moves.named != cells.named && (moves.named || cells.points.size() > 1))
        return moves.named;
    std::int64_t steps = 0;
    for (const MoveToken& token : moves.moves)
        steps += token.kind == MoveToken::Kind::Letter ? 1 : std::max(0, token.count - 1);
    std::int64_t length = 0;
    for (std::size_t index = 1; index < cells.points.size(); ++index)
        length += (cells.points[index].point - cells.points[index - 1].point).manhattanLength();
    // One more is the step to the first cell.
    return cells.points.size() < 2 || (moves.named ? steps >= length : steps > length + 1);
}

Expected<FoundPath> findInText(const LogText& log) {
    FoundPath cells = findArrayPoints(log);
    if (!cells.points.empty())
        return cells;
    cells = findTablePoints(log);
    LogText rest = log;
    if (cells.points.empty()) {
        std::vector<Pair> pairs = takeNamedPairs(rest);
        for (const std::vector<Pair>& more : {takeBracketedPairs(rest), findBarePairs(rest)})
            pairs.insert(pairs.end(), more.begin(), more.end());
        if (std::ssize(pairs) > maxItemsInLog)
            return PathText::tooManyItems();
        std::ranges::stable_sort(pairs, {}, [](const Pair& pair) { return pair.place.offset; });
        cells = choosePoints(log, pairs);
    }
    // Between cells, an arrow only leads to the next.
    if (cells.points.size() > 1 && !rest.text().contains(u'↑') && !rest.text().contains(u'↓'))
        for (qsizetype at = 0; (at = rest.text().indexOf(u'→', at)) >= 0;)
            rest.blank(at, at + 1);
    FoundPath moves = chooseMoves(rest, findMovePhrases(rest));
    if (moves.moves.empty() && cells.points.empty())
        return Failure{
            PathText::tr("No path was found in the text. A path is letters such as RRuu, direction words, "
                         "arrows, or cells such as (1, 5).")};
    if (prefersMoves(moves, cells))
        return moves;
    markBreaks(log, cells.points);
    return cells;
}

Expected<FoundPath> findUnlimited(const QString& text, const QString& pattern) {
    LogText log(text);
    if (!pattern.isEmpty()) {
        Expected<FoundPath> found = findPatternPoints(text, log, pattern);
        if (found)
            markBreaks(log, found->points);
        return found;
    }
    // A path of no steps is printed as nothing.
    if (std::all_of(text.begin(), text.end(),
                    [](QChar c) { return !c.isPrint() || QStringView(u" []\"'").contains(c); }))
        return FoundPath{};
    const Expected<JsonPath> json =
        pathInJson(withAsciiForms(text)
                       .remove(QRegularExpression("^```\\w*+$", QRegularExpression::MultilineOption))
                       .remove(QChar::ByteOrderMark));
    if (!json)
        return json.failure();
    if (!json->route.isEmpty())
        return findRoutePoints(log, json->route);
    if (!json->strings.isEmpty())
        return findInJsonStrings(log, json->strings);
    if (!json->listKey.isEmpty())
        keepOnlyList(log, json->listKey);
    const std::vector<FoundRead> marks = takeReadMarks(log);
    const std::vector<ListedRead> listed = takeListedReads(log);
    Expected<FoundPath> found = findInText(log);
    if (found) {
        attachReadMarks(marks, *found);
        attachListedReads(listed, *found);
    }
    return found;
}

} // namespace

Expected<FoundPath> findPath(const QString& text, const QString& pattern) {
    Expected<FoundPath> found = findUnlimited(text, pattern);
    if (found && std::ssize(found->points) + std::ssize(found->moves) > maxItemsInLog)
        return PathText::tooManyItems();
    return found;
}

} // namespace sokoscope::reading
