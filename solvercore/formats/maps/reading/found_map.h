#pragma once

#include "formats/maps/map_reader.h"
#include "formats/maps/reading/row_scanner.h"

namespace sokoscope::reading {

struct KeyLine {
    KeyValue entry;
    int line = 0;
};

/// A map as it stands in the text, before its symbols are given a meaning.
struct FoundMap {
    QList<Row> rows;
    QString title;
    QList<KeyLine> keys;
    Container container = Container::Rows;
    bool ours = false; ///< It has our format number, so nothing about it needs a guess.
};

struct FoundMaps {
    QList<FoundMap> maps;
    bool otherText = false; ///< Some text belongs to no map.
};

/// Finds the runs of rows in any text. It stops once it has more than `maxMapsInFile`.
FoundMaps findMapsInLines(const QString& text);

/// What a map is looked for in.
struct MapInput {
    QByteArray bytes; ///< Empty for pasted text.
    QString text;     ///< With plain line ends. Empty if the bytes are not text.
};

/// The maps of the first container in map_containers.cpp that finds any, or its failure.
Expected<FoundMaps> findMaps(const MapInput& input);

} // namespace sokoscope::reading
