#include "formats/sets/set_file.h"

#include "formats/input_limits.h"
#include "formats/maps/map_writer.h"
#include "formats/maps/reading/interpret.h"
#include "formats/maps/reading/map_keys.h"
#include "formats/sets/set_sections.h"
#include "formats/text_file.h"
#include "text/messages.h"

#include <algorithm>

namespace sokoscope {

namespace {

using reading::failureAt;
using reading::SetFile;

constexpr auto setTitleKey = "title";
constexpr auto levelKindKey = "kind";
constexpr auto levelTargetKey = "target-seconds";

std::optional<Failure> checkSetKeys(const QList<reading::KeyLine>& keys, const QStringList& known) {
    QStringList seen;
    for (const auto& [entry, line] : keys) {
        if (!known.contains(entry.key))
            return failureAt(line, SetFile::tr("“%1” is not a key here. The keys are: %2.")
                                       .arg(excerpt(entry.key), known.join(", ")));
        if (seen.contains(entry.key))
            return failureAt(line, SetFile::tr("The key “%1” is given twice.").arg(entry.key));
        seen << entry.key;
    }
    return std::nullopt;
}

std::optional<Failure> applyLevelKey(const reading::KeyLine& key, Level& level) {
    const QString& value = key.entry.value;
    if (key.entry.key == levelTargetKey) {
        level.targetSeconds = value.toInt();
        if (level.targetSeconds >= 1 && level.targetSeconds <= maxTargetSeconds)
            return std::nullopt;
        return failureAt(key.line, SetFile::tr("“%1” is not a whole number of seconds from 1 to %2.")
                                       .arg(excerpt(value), QString::number(maxTargetSeconds)));
    }
    QStringList codes;
    for (const LevelKind kind : allLevelKinds)
        codes << codeOf(kind);
    if (!codes.contains(value.toLower()))
        return failureAt(key.line, SetFile::tr("“%1” is not a kind of level. The kinds are: %2.")
                                       .arg(excerpt(value), codes.join(", ")));
    level.kind = allLevelKinds[codes.indexOf(value.toLower())];
    return std::nullopt;
}

Expected<Level> readLevel(const reading::LevelSection& section, int place) {
    if (const std::optional<Failure> failure = checkSetKeys(section.keys, {levelKindKey, levelTargetKey}))
        return *failure;
    // Nothing is guessed, except that an organisers' grid that was pasted in gets its car.
    const Expected<MapReading> read = reading::interpret(section.map, {.dialect = Dialect::Standard,
                                                                       .orientation = Orientation::AsWritten,
                                                                       .addBorder = false,
                                                                       .literal = section.map.ours});
    if (!read)
        return failureAt(section.line, read.error());
    if (const auto fault = std::ranges::find(read->faults, true, &ReadFault::inText);
        fault != read->faults.end())
        return Failure{fault->text()};
    if (!read->mayOverwrite)
        return failureAt(
            section.line,
            SetFile::tr("The map of level %1 is not in the map format of this release.").arg(place + 1));
    Level level = levelOf(read->map, place);
    for (const reading::KeyLine& key : section.keys)
        if (const std::optional<Failure> failure = applyLevelKey(key, level))
            return *failure;
    return level;
}

QString levelMapText(const MapFile& map) {
    QString text = documentText(map);
    // With the format number, a map that has no car yet is not given one when it is read.
    if (map.grid.carCells().any() || text.contains(u"\nformat:"))
        return text;
    return text + reading::keyLine({"format", QString::number(reading::documentFormat)}) + '\n';
}

} // namespace

bool looksLikeSet(const QByteArray& bytes) {
    const Expected<QString> text = decodeText(bytes);
    return text && reading::beginsSet(*text);
}

Expected<ContestSet> readSet(const QByteArray& bytes) {
    const Expected<QString> text = bytes.size() > maxFileBytes ? tooLarge() : decodeText(bytes);
    const Expected<reading::SetSections> sections = text ? reading::sectionsOf(*text) : text.failure();
    if (!sections)
        return sections.failure();
    if (const std::optional<Failure> failure = checkSetKeys(sections->keys, {setTitleKey}))
        return *failure;
    ContestSet set{sections->keys.value(0).entry.value};
    for (const reading::LevelSection& section : sections->levels) {
        const Expected<Level> level = readLevel(section, static_cast<int>(set.levels.size()));
        if (!level)
            return level.failure();
        set.levels << *level;
    }
    return set;
}

Expected<ContestSet> readSetFile(const QString& fileName) {
    const Expected<QByteArray> bytes = readFileBytes(fileName);
    if (!bytes)
        return bytes.failure();
    Expected<ContestSet> set = readSet(*bytes);
    if (!set)
        return inFile(fileName, set.error());
    return set;
}

QString setText(const ContestSet& set) {
    QString text;
    const auto addKey = [&text](const char* key, const QString& value) {
        text += reading::keyLine({key, value}) + '\n';
    };
    addKey(reading::setFormatKey, QString::number(reading::setFormat));
    if (!set.title.isEmpty())
        addKey(setTitleKey, set.title);
    for (const Level& level : set.levels) {
        text += QStringLiteral("\n%1\n").arg(reading::levelMark);
        addKey(levelKindKey, codeOf(level.kind));
        if (level.targetSeconds > 0)
            addKey(levelTargetKey, QString::number(level.targetSeconds));
        text += levelMapText(level.map);
    }
    return text;
}

} // namespace sokoscope
