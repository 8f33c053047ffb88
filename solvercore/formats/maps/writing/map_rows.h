#pragma once

#include "formats/maps/dialect.h"
#include "formats/maps/map_writer.h"

namespace sokoscope::writing {

QStringList rowsIn(Dialect dialect, const Grid& grid);

/// Each row on a line of its own, between `before` and `after`.
QString asLines(const QStringList& rows, const QString& before = {}, const QString& after = {});

/// With `separator` between the cells of each row.
QStringList withSeparator(QStringList rows, const QString& separator);

} // namespace sokoscope::writing
