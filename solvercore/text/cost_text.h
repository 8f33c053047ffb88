#pragma once

#include "planner/result.h"

#include <QString>

namespace sokoscope {

/// "1 turn", "12 turns".
QString turnsText(qint64 turns);

/// "12 turns, 40 steps".
QString turnsAndStepsText(const PathCost& cost);

/// "31 turns, 2 blasts", or the turns alone.
QString turnsAndBlastsText(const PathCost& cost);

/// A sentence on what is proved of a result's plan, which never includes its recognition route.
QString proofText(const Result& result);

} // namespace sokoscope
