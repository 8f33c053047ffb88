#include "formats/input_limits.h"
#include "formats/json/json_text.h"
#include "formats/maps/reading/found_map.h"
#include "formats/maps/reading/map_keys.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace sokoscope::reading {

namespace {

bool isScalar(const QJsonValue& value) {
    return !value.isArray() && !value.isObject();
}

bool isFlatList(const QJsonValue& value) {
    const QJsonArray array = value.toArray();
    return value.isArray() && std::all_of(array.begin(), array.end(), isScalar);
}

/// The value as lines of text, if it has the shape of a grid.
QString gridTextOf(const QJsonValue& value) {
    if (value.isString())
        return value.toString();
    const QJsonArray array = value.toArray();
    if (!array.isEmpty() && array.first().isDouble() && isFlatList(value))
        return compactJson(value);
    QString text;
    for (const auto& row : array) {
        if (!row.isString() && !isFlatList(row))
            return {};
        text += (row.isString() ? row.toString() : compactJson(row)) + '\n';
    }
    return text;
}

/// As it would be written after a key in our own format. A null label is unread.
QString keyTextOf(const QJsonValue& value) {
    if (value.isString())
        return value.toString();
    if (!isFlatList(value))
        return compactJson(value);
    QStringList words;
    for (const auto& item : value.toArray())
        words << (item.isNull() ? QStringLiteral("?") : keyTextOf(item));
    return words.join(',');
}

QList<KeyLine> keysOf(const QJsonObject& object) {
    QList<KeyLine> keys;
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (member.key() == "plans") {
            for (const auto& plan : member.value().toArray())
                keys << KeyLine{{"plan", compactJson(plan)}};
        } else if (const QString key = member.key() == "name" ? "title" : usualKey(member.key());
                   isKnownKey(key) && key != "plan" && key != "format" && !member.value().isNull()) {
            if (const QString text = keyTextOf(member.value()); !text.isEmpty())
                keys << KeyLine{{key, member.key() == "name" ? text.trimmed() : text}};
        }
    }
    return keys;
}

/// `ownerKeys` come from the object that holds the value.
void collectMaps(const QJsonValue& value, const QList<KeyLine>& ownerKeys, QList<FoundMap>& maps) {
    if (maps.size() > maxMapsInFile)
        return;
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        // `convert` and `generate` print each map twice, and only its text has the labels.
        const qsizetype before = maps.size();
        if (object["text"].isString() && (object["rows"].isArray() || object["map"].isArray()))
            collectMaps(object["text"], {}, maps);
        if (maps.size() > before)
            return;
        const QList<KeyLine> keys = keysOf(object);
        // What `solve` prints of its recognition is a board after some steps, not the map.
        for (auto member = object.begin(); member != object.end(); ++member)
            if (member.key() != "plans" && member.key() != "recognition" &&
                !isKnownKey(usualKey(member.key())))
                collectMaps(member.value(), keys, maps);
    } else if (const QString text = gridTextOf(value); !text.isEmpty()) {
        for (FoundMap map : findMapsInLines(text).maps) {
            map.container = Container::Json;
            if (!ownerKeys.isEmpty())
                map.keys = ownerKeys;
            for (Row& row : map.rows)
                row.line = 0;
            maps << map;
        }
    } else {
        for (const auto& item : value.toArray())
            collectMaps(item, {}, maps);
    }
}

Expected<FoundMaps> mapsInJson(const QString& text) {
    // Without a quoted key it has no labels to lose, and the line reader can name the lines at fault.
    static const QRegularExpression firstKey(R"(\{\s*+"[^"\n]{0,200}+"\s*+:)");
    qsizetype begin = text.indexOf(firstKey);
    if (begin < 0)
        return FoundMaps{};
    while (begin > 0 && (text[begin - 1] == '[' || text[begin - 1].isSpace()))
        --begin;

    // A comment, a code fence or `level =` may stand around it. Blank lines keep the line numbers true.
    const qsizetype end = std::max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1;
    const QString json =
        QString(QStringView(text).first(begin).count('\n'), '\n') + text.mid(begin, end - begin);
    FoundMaps found{{}, true};
    const Expected<QJsonValue> whole = parseJson(json.toUtf8());
    if (whole) {
        collectMaps(*whole, {}, found.maps);
        return found;
    }
    // It may still be one object to a line.
    for (const QStringView line : QStringView(json).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const Expected<QJsonValue> value = parseJson(line.toUtf8());
        if (!value)
            return begin == 0 ? Expected<FoundMaps>(whole.failure()) : FoundMaps{};
        collectMaps(*value, {}, found.maps);
    }
    return found;
}

} // namespace

Expected<FoundMaps> findJsonMaps(const MapInput& input) {
    // Our own files hold JSON too, in their plans and perhaps in their notes.
    if (input.text.contains(u"\nformat:"))
        return FoundMaps{};
    Expected<FoundMaps> found = mapsInJson(input.text);
    // Another container would take the board after recognition for the map.
    if (found && found->maps.isEmpty() && input.text.contains(u"\"end_map\":"))
        return Failure{QCoreApplication::translate(
            "MapReader", "It holds the result of a solve, which does not include the map.")};
    return found;
}

} // namespace sokoscope::reading
