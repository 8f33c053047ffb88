#pragma once

#include "formats/maps/map_reader.h"
#include "formats/maps/reading/row_scanner.h"

#include <QPoint>

namespace sokoscope::reading {

/// Far more than any board has, so a map that is cut here is still reported as too large.
inline constexpr int mostRowsKept = 1000;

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
    bool ours = false;              ///< It has our format number, so nothing about it needs a guess.
    QStringList notes;              ///< What its container has to tell the user.
    std::optional<Dialect> dialect; ///< If its container has only one.
    QList<QPoint> unsteadyCells;    ///< Where other frames of the same map differ, in its rows as written.

    LineSpan lines() const { return {rows.first().line, rows.last().line}; }
};

struct FoundMaps {
    QList<FoundMap> maps;
    bool otherText = false;     ///< Some text belongs to no map.
    QList<LineSpan> unusedData; ///< Of that text, what looks like data of a map.
    QList<LineSpan> cutFrames;  ///< And the frames that lack their start or their end.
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
