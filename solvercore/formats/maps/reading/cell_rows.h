#pragma once

#include "formats/maps/reading/row_scanner.h"

namespace sokoscope::reading {

/// Stands for an empty field of a table that has a symbol for floor, so that the field cannot be floor.
inline constexpr QChar emptyCell = u'\x18';

/// One character for each cell. Takes out the spaces that indent or separate, and leaves those that are
/// floor.
QStringList cellRows(const QList<Row>& run);

/// The width that most rows have.
qsizetype usualWidth(const QStringList& rows);

/// How many cells are one of the symbols.
qsizetype countOf(const QStringList& rows, QStringView symbols);

} // namespace sokoscope::reading
