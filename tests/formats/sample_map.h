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

} // namespace sokoscope::test
