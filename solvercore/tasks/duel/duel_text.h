#pragma once

#include "tasks/duel/duel.h"

namespace sokoscope {

QString codeOf(FindingKind kind);
QString nameOf(FindingKind kind);

/// "boxes: 1, bombs: 1, walls: 4", or the number of a puzzle's cases.
QString sizeText(const DuelFinding& finding);

QString describe(const DuelTotals& totals);

} // namespace sokoscope
