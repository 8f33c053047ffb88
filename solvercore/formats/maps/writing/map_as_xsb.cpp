#include "formats/maps/writing/map_rows.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope::writing {

Expected<QString> classicText(const MapFile& map) {
    if (const Bitboard bombs = map.grid.cellsWith(Tile::Bomb); bombs.any())
        return Failure{
            QCoreApplication::translate("MapWriter", "Classic Sokoban text has no symbol for the bomb at %1.")
                .arg(cellsText(bombs))};
    return asLines(rowsIn(Dialect::Xsb, map.grid));
}

} // namespace sokoscope::writing
