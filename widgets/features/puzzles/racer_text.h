#pragma once

#include "common/text_table_model.h"
#include "features/puzzles/model/race.h"

namespace sokoscope::puzzles {

/// "950", "24.1 k", "3.20 M".
QString compactCount(double count);

/// Its length, or how far it has got, or why it has none.
TableCell outcomeCell(const Racer& racer, const Position& start);

/// The outcome, nodes, memory and time.
TableRow figuresOf(const Racer& racer, const Position& start);

} // namespace sokoscope::puzzles
