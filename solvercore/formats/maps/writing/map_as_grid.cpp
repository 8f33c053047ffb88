#include "formats/maps/writing/map_rows.h"

namespace sokoscope::writing {

namespace {

QStringList turnedAnticlockwise(const QStringList& rows) {
    QStringList turned(rows.first().size());
    for (const QString& row : rows)
        for (qsizetype x = 0; x < row.size(); ++x)
            turned[row.size() - 1 - x] += row[x];
    return turned;
}

QStringList insideBorder(QStringList rows) {
    rows = rows.mid(1, rows.size() - 2);
    for (QString& row : rows)
        row = row.mid(1, row.size() - 2);
    return rows;
}

QString lettersWithBombAs(char bomb, const Grid& grid) {
    return asLines(rowsIn(Dialect::Letters, grid)).replace('X', bomb);
}

} // namespace

Expected<QString> bareGrid(const MapFile& map) {
    return asLines(gridRows(map.grid));
}

Expected<QString> turnedGrid(const MapFile& map) {
    return asLines(turnedAnticlockwise(gridRows(map.grid)));
}

Expected<QString> borderlessGrid(const MapFile& map) {
    return asLines(insideBorder(gridRows(map.grid)));
}

Expected<QString> spacedGrid(const MapFile& map) {
    return asLines(withSeparator(gridRows(map.grid), " "));
}

Expected<QString> gridWithCarAsC(const MapFile& map) {
    return asLines(gridRows(map.grid)).replace('@', 'C');
}

Expected<QString> lettersWithX(const MapFile& map) {
    return lettersWithBombAs('X', map.grid);
}

Expected<QString> lettersWithD(const MapFile& map) {
    return lettersWithBombAs('D', map.grid);
}

Expected<QString> lettersWithBang(const MapFile& map) {
    return lettersWithBombAs('!', map.grid);
}

Expected<QString> serialFrame(const MapFile& map) {
    return QString("MAP_BEGIN\n" + lettersWithBombAs('X', map.grid) + "MAP_END\n");
}

} // namespace sokoscope::writing
