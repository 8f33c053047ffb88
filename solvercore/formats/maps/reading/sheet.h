#pragma once

#include "formats/maps/reading/found_map.h"

namespace sokoscope::reading {

/// A found map as a rectangle of tiles, still as large and as turned as it was written.
struct Sheet {
    struct Square {
        Tile tile = Tile::Wall;
        int line = 0;
        std::optional<QString>
            unknown; ///< Its text, which may be empty, if the dialect has no meaning for it.
        bool boxOnGoal = false;
        bool unsteady = false; ///< Other frames of the map have something else here.
        int rowFault = -1;     ///< The index of the fault that its whole row has.
        QString label;
    };

    QList<QList<Square>> rows;

    int width() const { return int(rows.first().size()); }

    int height() const { return int(rows.size()); }
};

/// Chooses the dialect unless one is given, and adds its notes and the rows' faults to `reading`.
Sheet sheetOf(const FoundMap& found, std::optional<Dialect> dialect, MapReading& reading);

} // namespace sokoscope::reading
