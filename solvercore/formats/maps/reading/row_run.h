#pragma once

#include "formats/maps/reading/row_scanner.h"

namespace sokoscope::reading {

/// Whether the row belongs to the same map as the rows before it, with that many blank lines between.
bool continuesRun(const QList<Row>& run, const Row& row, int blankLines);

/// Whether the rows have a top border, and still lack the bottom one.
bool isUnfinished(const QList<Row>& run);

/// Whether the row goes on with an unfinished map, though other text stands between.
bool resumesRun(const QList<Row>& run, const Row& row);

/// Drops the unreadable lines if the map is whole without them, as when a log has chatter inside a frame.
/// Returns whether it did.
bool dropChatter(QList<Row>& run);

/// Drops rulers such as `------` above and below a map, and refolds a flat array wrapped at another width.
void tidyRun(QList<Row>& run);

/// How many rows stand before a whole frame that ends a run which is too tall for a map. Else 0.
qsizetype rowsBeforeFrame(const QList<Row>& run);

/// Whether the rows are 14×10 or 10×14, as the competition's map is without its border.
bool isBorderlessSize(const QList<Row>& run);

/// A line such as `------`.
bool isRuler(const Row& row);

QString joinedCells(const QList<Row>& run);

enum class Likeness : std::uint8_t { None, Faint, Clear };

/// How much the rows look like a map, rather than like a table or a banner.
Likeness likenessOf(const QList<Row>& run);

} // namespace sokoscope::reading
