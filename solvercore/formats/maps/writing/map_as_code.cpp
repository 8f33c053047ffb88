#include "formats/maps/writing/map_rows.h"

namespace sokoscope::writing {

namespace {

QString cArrayText(Dialect dialect, const Grid& grid) {
    return QStringLiteral("const unsigned char level[%1][%2] = {\n").arg(grid.height()).arg(grid.width()) +
           asLines(withSeparator(rowsIn(dialect, grid), ", "), "    {", "},") + "};\n";
}

} // namespace

Expected<QString> cStrings(const MapFile& map) {
    return QString(QStringLiteral("const char *const level[%1] = {\n").arg(map.grid.height()) +
                   asLines(gridRows(map.grid), "    \"", "\",") + "};\n");
}

Expected<QString> cNumbers(const MapFile& map) {
    return cArrayText(Dialect::Numbers, map.grid);
}

Expected<QString> cNumbersSwapped(const MapFile& map) {
    return cArrayText(Dialect::NumbersSwapped, map.grid);
}

Expected<QString> pythonList(const MapFile& map) {
    return QString("level = [\n" +
                   asLines(withSeparator(rowsIn(Dialect::Numbers, map.grid), ", "), "    [", "],") + "]\n");
}

} // namespace sokoscope::writing
