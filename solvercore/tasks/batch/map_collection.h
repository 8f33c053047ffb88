#pragma once

#include "formats/maps/map_overrides.h"

#include <atomic>
#include <vector>

namespace sokoscope {

/// Where a map of a collection is.
struct MapPlace {
    QString file;
    QString name; ///< Below the folder that was asked for, so it is the same in another checkout.
    int mapIndex = 0;
    bool oneOfSeveral = false;

    /// "level.txt", or "serial.log#2" for one map of several.
    QString text() const { return oneOfSeveral ? name + '#' + QString::number(mapIndex) : name; }
};

/// Every map in some files and folders, in the order of their names. A file that cannot be read counts as one
/// map, which fails to load. Maps are read when asked for, on any thread.
class MapCollection {
public:
    /// With `onlyIndex`, a file gives only that map.
    explicit MapCollection(const QStringList& paths, std::optional<int> onlyIndex = {},
                           const std::atomic<bool>* cancelled = nullptr);

    int count() const { return int(m_entries.size()); }

    const MapPlace& place(int index) const { return m_entries[index].place; }

    QList<MapPlace> places() const;

    Expected<LoadedMap> load(int index, MapOverrides overrides) const;

private:
    struct Entry {
        MapPlace place;

        /// Only for a file with several maps, or one that cannot be read twice.
        std::shared_ptr<const Expected<MapSource>> source;
    };

    void addFile(const QString& file, const QString& name, std::optional<int> onlyIndex);

    std::vector<Entry> m_entries;
};

} // namespace sokoscope
