#pragma once

#include "planner/request.h"
#include "planner/result.h"

#include <QString>

namespace sokoscope {

/// "1 turn", "12 turns".
QString turnsText(qint64 turns);

/// "12 turns, 40 steps".
QString turnsAndStepsText(const PathCost& cost);

/// "31 turns, 2 blasts", or the turns alone.
QString turnsAndBlastsText(const PathCost& cost);

/// "12 turns · 34.5 s".
QString turnsAndSecondsText(const PathCost& cost, const RobotProfile& robot);

/// What the ranking makes least: turns, steps or seconds.
double figureOf(const PathCost& cost, const Ranking& ranking);

/// "12 turns", "40 steps" or "34.5 s".
QString figureText(double figure, Objective objective);

/// "+3", "−2.5" or "±0".
QString signedText(double difference, int decimals = 0);

/// A sentence on what is proved of a result's plan. Its figures are of the whole drive.
QString proofText(const Request& request, const Result& result);

} // namespace sokoscope
