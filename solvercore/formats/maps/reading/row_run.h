#pragma once

#include "formats/maps/reading/row_scanner.h"

namespace sokoscope::reading {

/// Whether the row belongs to the same map as the rows before it, with that many blank lines between.
bool continuesRun(const QList<Row>& run, const Row& row, int blankLines);

/// Drops rulers such as `------` above and below a map, and refolds a flat array wrapped at another width.
void tidyRun(QList<Row>& run);

enum class Likeness : std::uint8_t { None, Faint, Clear };

/// How much the rows look like a map, rather than like a table or a banner.
Likeness likenessOf(const QList<Row>& run);

} // namespace sokoscope::reading
