#pragma once

#include "formats/maps/map_reader.h"
#include "formats/maps/map_writer.h"

namespace sokoscope::test {

/// A map of the competition's size, with its car on the default cell.
inline QStringList sampleRows() {
    return {"################", "#--------#-----#", "#-$--##--#--.--#", "#----##--#-----#",
            "#--*-----####--#", "#--------------#", "#@---#---$-----#", "#----#---------#",
            "####-#--*--###-#", "#----#-----#.--#", "#----------#---#", "################"};
}

/// The sample with each of `from` replaced by the same character of `to`.
inline QStringList sampleRowsWith(const QString& from, const QString& to) {
    QStringList rows = sampleRows();
    for (QString& row : rows)
        for (QChar& symbol : row)
            if (from.contains(symbol))
                symbol = to[from.indexOf(symbol)];
    return rows;
}

inline QString linesOf(const QStringList& rows, const QString& before = {}, const QString& after = {}) {
    return before + rows.join(after + '\n' + before) + after + '\n';
}

inline QStringList separated(QStringList rows, const QString& separator) {
    for (QString& row : rows)
        row = row.split(QString(), Qt::SkipEmptyParts).join(separator);
    return rows;
}

/// The sample's 14×10 cells inside the border.
inline QStringList innerRows(QStringList rows = sampleRows()) {
    rows = rows.mid(1, rows.size() - 2);
    for (QString& row : rows)
        row = row.mid(1, row.size() - 2);
    return rows;
}

inline QStringList withCell(QStringList rows, int x, int y, QChar symbol) {
    rows[y][x] = symbol;
    return rows;
}

/// The rows of each map that the bytes hold, with its faults after them. Or the failure.
inline QList<QStringList> mapsIn(const QByteArray& bytes) {
    const Expected<MapSource> source = MapSource::ofBytes(bytes);
    if (!source)
        return {{source.error()}};
    QList<QStringList> maps;
    for (int index = 0; index < source->count(); ++index) {
        const MapReading read = *source->read({.mapIndex = index});
        maps << gridRows(read.map.grid);
        for (const ReadFault& fault : read.faults)
            maps.last() << fault.text();
    }
    return maps;
}

inline QString notesOn(const QString& text, const ReadOptions& options = {}) {
    const Expected<MapReading> read = readMapText(text, options);
    return read ? read->notes.join(' ') : read.error();
}

} // namespace sokoscope::test
