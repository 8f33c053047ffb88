#include "formats/maps/reading/map_keys.h"
#include "formats/maps/writing/map_rows.h"

namespace sokoscope {

QStringList gridRows(const Grid& grid) {
    return writing::rowsIn(Dialect::Standard, grid);
}

QString documentText(const MapFile& map) {
    QStringList lines = gridRows(map.grid);
    const QList<KeyValue> keys = reading::keysFor(map);
    // The format number also keeps a broken border from being read as a missing one.
    const bool bordered = (map.grid.area() - map.grid.interior() - map.grid.cellsWith(Tile::Wall)).none();
    if (!keys.isEmpty() || !bordered)
        lines << reading::keyLine({"format", QString::number(reading::documentFormat)});
    for (const KeyValue& key : keys)
        lines << reading::keyLine(key);
    return writing::asLines(lines);
}

} // namespace sokoscope
