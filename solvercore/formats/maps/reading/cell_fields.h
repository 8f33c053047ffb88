#pragma once

#include "formats/maps/reading/row_scanner.h"

#include <optional>

namespace sokoscope::reading {

// Rows that have a field for each cell, as tables and arrays do. An empty field is a space. A few fields may
// be something else, such as `NaN`: they keep their place as odd cells, and make the row doubtful.

/// A list such as `1, 0x0, 4u` or `1 0 4`.
std::optional<Row> numberFields(QStringView text);

/// A spreadsheet's row, such as `#,-,,#`.
std::optional<Row> symbolFields(QStringView text);

/// The literals of a list such as `'#', '-', '#'`.
std::optional<Row> characterFields(const QStringList& strings);

} // namespace sokoscope::reading
