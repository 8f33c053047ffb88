#pragma once

#include "formats/expected.h"
#include "formats/maps/map_file.h"

#include <QStringList>

namespace sokoscope {

/// The forms in which a map can be written. Only Document and Json keep more than the tiles.
enum class MapFormat : std::uint8_t {
    Document, ///< Ours: the bare grid, then `key: value` lines if there is more to say.
    BareGrid,
    Turned,
    Borderless,
    Spaced,
    CarAsC,
    Letters,
    LettersD,
    LettersBang,
    CStrings,
    CArray,
    NumbersSwapped,
    Python,
    Json,
    Log,
    Xsb,
};

/// Fails if the form cannot hold the map.
using MapWriting = Expected<QString>(const MapFile& map);

struct MapFormatInfo {
    MapFormat format = MapFormat::Document;
    QString code; ///< For `convert --to`.
    QString name;
    QString suffix; ///< Without the dot.
    MapWriting* write = nullptr;
};

/// In the order of the enum.
QList<MapFormatInfo> mapFormats();

/// The rows in our symbols.
QStringList gridRows(const Grid& grid);

/// Our format. Any MapFile, faults and all, reads back equal with ReadOptions::literal.
QString documentText(const MapFile& map);

/// Fails if the form cannot hold the map, as XSB cannot hold a bomb.
Expected<QString> exportMap(const MapFile& map, MapFormat format);

} // namespace sokoscope
