#pragma once

#include "tasks/batch/batch_compare.h"

#include <QJsonObject>

namespace sokoscope {

// A batch as JSON and as CSV.

QString codeOf(BatchChange::Kind kind);

/// The map's place and figures, as far as a later run is compared by them.
QJsonObject toJson(const BatchFigures& figures);

/// The same with all that `solve --json` prints.
QJsonObject toJson(const BatchRow& row);

/// A run's JSON has a row to a line, so that it can be written as the rows come. `rowNumber` counts from 0.
QString batchJsonStart();
QString batchJsonRow(const QString& compactRow, int rowNumber);
QString batchJsonEnd(bool cancelled, QJsonObject moreMembers = {});

/// It starts with a byte-order mark, without which Excel garbles Chinese names.
QString batchCsvHeader();
QString batchCsvLine(const BatchFigures& figures);

} // namespace sokoscope
