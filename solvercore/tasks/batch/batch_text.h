#pragma once

#include "tasks/batch/batch_compare.h"

namespace sokoscope {

QString statusName(const BatchFigures& figures);

/// "12 turns, 40 steps", or the status.
QString outcomeText(const BatchFigures& figures);

/// "Worse: was 12 turns, 40 steps".
QString describe(const BatchChange& change);
QString describe(const BatchTotals& totals);

} // namespace sokoscope
