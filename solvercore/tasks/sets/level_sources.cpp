#include "tasks/sets/level_sources.h"

#include "formats/maps/map_caption.h"
#include "formats/maps/map_reader.h"
#include "formats/sets/set_file.h"
#include "formats/text_file.h"

#include <QCoreApplication>

namespace sokoscope {

Failure tooManyLevels() {
    return {QCoreApplication::translate("SetFile", "A set holds at most %1 levels.").arg(maxLevelsInSet)};
}

Expected<ReadLevels> levelsInBytes(const QByteArray& bytes, int firstPlace) {
    if (looksLikeSet(bytes)) {
        const Expected<ContestSet> set = readSet(bytes);
        if (!set)
            return set.failure();
        if (firstPlace + set->levels.size() > maxLevelsInSet)
            return tooManyLevels();
        return ReadLevels{set->levels};
    }
    const Expected<MapSource> source = MapSource::ofBytes(bytes);
    if (!source)
        return source.failure();
    // A camera's frames are one map, seen again and again.
    const int count = source->holdsFrames() ? 1 : source->count();
    if (firstPlace + count > maxLevelsInSet)
        return tooManyLevels();
    ReadLevels read;
    for (int index = 0; index < count; ++index) {
        const Expected<MapReading> reading = source->read({.mapIndex = index});
        if (!reading)
            return reading.failure();
        for (const ReadFault& fault : reading->faults)
            if (fault.inText)
                return Failure{fault.text()};
        read.levels << levelOf(inLanguage(reading->map), firstPlace + index);
        read.notes << reading->notes;
    }
    if (count < source->count())
        read.notes << QCoreApplication::translate("SetFile", "Of its %1 frames, the first was taken.")
                          .arg(source->count());
    read.notes.removeDuplicates();
    return read;
}

Expected<ReadLevels> levelsInFiles(const QStringList& fileNames, int firstPlace) {
    ReadLevels all;
    for (const QString& fileName : fileNames) {
        const Expected<QByteArray> bytes = readFileBytes(fileName);
        if (!bytes)
            return bytes.failure();
        const Expected<ReadLevels> read = levelsInBytes(*bytes, firstPlace + int(all.levels.size()));
        if (!read)
            return inFile(fileName, read.error());
        all.levels << read->levels;
        for (const QString& note : read->notes)
            all.notes << inFile(fileName, note).message;
    }
    return all;
}

} // namespace sokoscope
