#pragma once

#include "cli/arguments.h"
#include "io/map_reader.h"

namespace sokoscope::cli {

/// The options of every command that reads a map: labels, car, heading, dialect, map index, return.
Options mapOptions();

/// A map with the options applied. It may have faults. The reader's notes go to standard error.
MapReading loadMapWithFaults(const Arguments& arguments, const QString& fileName);

struct LoadedMap {
    MapFile map;
    Board board;
    ReturnRule returnRule;
    QStringList notes;
};

/// The same, but faults throw BadInput.
LoadedMap loadMap(const Arguments& arguments, const QString& fileName);

} // namespace sokoscope::cli
