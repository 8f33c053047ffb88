#pragma once

#include "formats/maps/map_reader.h"

namespace sokoscope {

/// What the user says of a map in place of what its file says.
struct MapOverrides {
    ReadOptions read;
    std::optional<QString> boxLabels;
    std::optional<QString> exitLabels;
    std::optional<ReturnSetting> returnSetting;
    bool returnOpen = false;
    Heading heading;
};

/// The map may have faults. Fails for an override that does not fit it.
Expected<MapReading> readWithOverrides(const MapSource& source, const MapOverrides& overrides);

/// A map that can be played.
struct LoadedMap {
    MapFile map;
    Board board;
    ReturnRule returnRule;
    QStringList notes;
};

/// Fails, naming the file and each line at fault, unless the map can be played.
Expected<LoadedMap> playableMap(const MapReading& reading, const QString& fileName, Heading heading = {});

} // namespace sokoscope
