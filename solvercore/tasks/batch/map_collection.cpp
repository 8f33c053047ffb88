#include "tasks/batch/map_collection.h"

#include "formats/maps/map_folder.h"
#include "formats/text_file.h"
#include <QDir>

namespace sokoscope {

MapCollection::MapCollection(const QStringList& paths, std::optional<int> onlyIndex,
                             const std::atomic<bool>* cancelled) {
    for (const QString& path : paths) {
        if (path == "-" || !QFileInfo(path).isDir()) {
            addFile(path, QFileInfo(path).fileName(), onlyIndex);
            continue;
        }
        const QString folder = QDir::cleanPath(path);
        const qsizetype nameStart = folder.size() + !folder.endsWith('/');
        for (const QString& file : mapFilesBelow(folder, cancelled)) {
            if (cancelled && *cancelled)
                return;
            addFile(file, file.mid(nameStart), onlyIndex);
        }
    }
}

void MapCollection::addFile(const QString& file, const QString& name, std::optional<int> onlyIndex) {
    auto source = std::make_shared<const Expected<MapSource>>(MapSource::ofFile(file));
    const int maps = *source ? (*source)->count() : 1;
    if (maps == 1 && file != "-" && QFileInfo(file).isFile())
        source.reset();
    for (int index = 0; index < (onlyIndex ? 1 : maps); ++index)
        m_entries.push_back({{file, name, onlyIndex.value_or(index), maps > 1}, source});
}

QList<MapPlace> MapCollection::places() const {
    QList<MapPlace> places;
    for (const Entry& entry : m_entries)
        places << entry.place;
    return places;
}

Expected<LoadedMap> MapCollection::load(int index, MapOverrides overrides) const {
    const Entry& entry = m_entries[index];
    const Expected<MapSource> source = entry.source ? *entry.source : MapSource::ofFile(entry.place.file);
    if (!source)
        return source.failure();
    overrides.read.mapIndex = entry.place.mapIndex;
    const Expected<MapReading> read = readWithOverrides(*source, overrides);
    if (!read)
        return inFile(entry.place.file, read.error());
    return playableMap(*read, entry.place.file, overrides.heading);
}

} // namespace sokoscope
