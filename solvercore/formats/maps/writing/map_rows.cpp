#include "formats/maps/writing/map_rows.h"

namespace sokoscope::writing {

QStringList rowsIn(Dialect dialect, const Grid& grid) {
    QStringList rows(grid.height());
    for (const Cell cell : grid.area())
        rows[cell.y()] += QLatin1Char(symbolIn(dialect, grid.tile(cell)).value_or('?'));
    return rows;
}

QString asLines(const QStringList& rows, const QString& before, const QString& after) {
    return before + rows.join(after + '\n' + before) + after + '\n';
}

QStringList withSeparator(QStringList rows, const QString& separator) {
    for (QString& row : rows)
        row = row.split(QString(), Qt::SkipEmptyParts).join(separator);
    return rows;
}

} // namespace sokoscope::writing
