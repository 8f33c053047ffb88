#pragma once

#include "tasks/batch/batch_compare.h"

#include <QJsonObject>

namespace sokoscope {

/// A status, or `bad_input`.
QString statusCode(const BatchFigures& figures);
QString statusName(const BatchFigures& figures);

/// "12 turns, 40 steps", or the status.
QString outcomeText(const BatchFigures& figures);

QString codeOf(BatchChange::Kind kind);

/// "Worse: was 12 turns, 40 steps".
QString describe(const BatchChange& change);
QString describe(const BatchTotals& totals);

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
