#pragma once

#include "formats/maps/map_reader.h"

#include <QDirIterator>

namespace sokoscope::test {

/// The resource names of the maps in a folder of maps/ and below it.
inline QStringList bundledFiles(const QString& folder) {
    QStringList files;
    for (QDirIterator entries(":/maps/" + folder, QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();)
        files << entries.next();
    files.sort();
    return files;
}

/// Throws if the file is no map.
inline MapFile bundledMap(const QString& file) {
    return readMapFile(file)->map;
}

inline Board bundledBoard(const QString& file) {
    return toBoard(bundledMap(file).grid).value();
}

} // namespace sokoscope::test
