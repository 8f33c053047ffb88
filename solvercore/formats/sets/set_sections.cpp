#include "formats/sets/set_sections.h"

#include "formats/maps/reading/map_keys.h"
#include "formats/sets/contest_set.h"
#include "text/messages.h"

namespace sokoscope::reading {

namespace {

/// A stretch of the text: the head of the file, or what follows one mark of a level.
struct SetPart {
    int markLine = 0;
    QList<KeyLine> keys;
    int restLine = 0; ///< Where the keys end; 0 if nothing follows them.
    QStringView rest;
};

Expected<QList<SetPart>> partsOfSet(QStringView text) {
    // The head and a level have two keys each, so a few more already show the mistake.
    constexpr int mostKeys = 10;
    QList<SetPart> parts(1);
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        SetPart& part = parts.last();
        if (line.trimmed().compare(QLatin1String(levelMark), Qt::CaseInsensitive) == 0) {
            if (parts.size() > maxLevelsInSet)
                return failureAt(number, SetFile::tr("A set holds at most %1 levels.").arg(maxLevelsInSet));
            parts << SetPart{number};
        } else if (part.restLine > 0) {
            part.rest = QStringView(part.rest.begin(), line.end());
        } else if (const std::optional<KeyValue> key = parseKeyLine(line);
                   key && part.keys.size() < mostKeys) {
            part.keys << KeyLine{{key->key.toLower(), key->value}, number};
        } else if (!line.trimmed().isEmpty()) {
            part.restLine = number;
            part.rest = line;
        }
    }
    return parts;
}

Expected<LevelSection> sectionOf(const SetPart& part, qsizetype number) {
    const FoundMaps found = findMapsInLines(part.rest.toString());
    if (found.maps.isEmpty())
        return failureAt(part.markLine, SetFile::tr("Level %1 has no map.").arg(number));
    const int linesAbove = part.restLine - 1;
    if (found.maps.size() > 1)
        return failureAt(
            linesAbove + found.maps[1].lines().first,
            SetFile::tr("Level %1 has a second map. Put a line %2 before each.").arg(number).arg(levelMark));
    // Saving would drop it.
    if (found.otherText)
        return failureAt(part.markLine,
                         SetFile::tr("Level %1 has text that is no part of its map.").arg(number));
    FoundMap map = found.maps.first();
    for (Row& row : map.rows)
        row.line += linesAbove;
    for (KeyLine& key : map.keys)
        key.line += linesAbove;
    return LevelSection{part.markLine, part.keys, map};
}

std::optional<Failure> checkSetFormat(const KeyLine& key) {
    const int format = key.entry.value.toInt();
    if (format < 1)
        return failureAt(key.line, SetFile::tr("“%1” is not a format number.").arg(excerpt(key.entry.value)));
    if (format > setFormat)
        return Failure{SetFile::tr("The set has format %1, from a newer release. This one reads format %2.")
                           .arg(format)
                           .arg(setFormat)};
    return std::nullopt;
}

} // namespace

Failure failureAt(int line, const QString& message) {
    return {ReadFault{.message = message, .line = line}.text()};
}

bool beginsSet(QStringView text) {
    text = text.trimmed();
    const std::optional<KeyValue> key = parseKeyLine(text.left(text.indexOf(u'\n')));
    return key && key->key.toLower() == setFormatKey;
}

Expected<SetSections> sectionsOf(QStringView text) {
    const Expected<QList<SetPart>> parts = beginsSet(text) ? partsOfSet(text) : QList<SetPart>(1);
    if (!parts)
        return parts.failure();
    const SetPart& head = parts->first();
    if (head.keys.isEmpty())
        return Failure{SetFile::tr("It is not a contest set, whose first line is “%1”.")
                           .arg(keyLine({setFormatKey, QString::number(setFormat)}))};
    if (const std::optional<Failure> failure = checkSetFormat(head.keys.first()))
        return *failure;
    if (head.restLine > 0)
        return failureAt(
            head.restLine,
            SetFile::tr("A line %1 must come before “%2”.").arg(levelMark, excerpt(head.rest.trimmed())));
    SetSections sections{head.keys.mid(1)};
    for (qsizetype number = 1; number < parts->size(); ++number) {
        const Expected<LevelSection> level = sectionOf(parts->at(number), number);
        if (!level)
            return level.failure();
        sections.levels << *level;
    }
    return sections;
}

Expected<FoundMaps> findSetMaps(const MapInput& input) {
    if (!beginsSet(input.text))
        return FoundMaps{};
    const Expected<SetSections> sections = sectionsOf(input.text);
    if (!sections)
        return sections.failure();
    if (sections->levels.isEmpty())
        return Failure{SetFile::tr("The set has no levels.")};
    FoundMaps found{.otherText = true};
    for (const LevelSection& level : sections->levels) {
        found.maps << level.map;
        found.maps.last().container = Container::Set;
        found.maps.last().ours = true;
    }
    return found;
}

} // namespace sokoscope::reading
