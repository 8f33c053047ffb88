#pragma once

#include "planner/request.h"
#include "planner/result.h"

#include <QList>
#include <QString>

namespace sokoscope {

/// "1 turn", "12 turns".
QString turnsText(qint64 turns);

/// "12 turns, 40 steps".
QString turnsAndStepsText(const PathCost& cost);

/// "31 turns, 2 blasts", or the turns alone.
QString turnsAndBlastsText(const PathCost& cost);

/// "12 turns · 34.5 s". A mecanum car does not turn at corners, so it has "9 legs · 34.5 s".
QString turnsAndSecondsText(const PathCost& cost, const RobotProfile& robot);

/// "12 turns, 40 steps", or for a mecanum car "34.5 s, 9 legs".
QString costText(const PathCost& cost, const RobotProfile& robot);

/// "34.5 s".
QString secondsText(double seconds);

/// One of the things that a robot spends its time on.
struct TimePart {
    QString name; ///< "Driving".
    double seconds = 0;
};

/// Driving, stopping, turning, reading and blasts, in that order.
QList<TimePart> partsOf(const TimeSplit& time);

/// "driving 20.1 s, stopping 7.2 s": the parts that take any time.
QString splitText(const TimeSplit& time);

/// What the ranking makes least: turns, steps or seconds.
double figureOf(const PathCost& cost, const Ranking& ranking);

/// "12 turns", "40 steps" or "34.5 s".
QString figureText(double figure, Objective objective);

/// "+3", "−2.5" or "±0".
QString signedText(double difference, int decimals = 0);

/// A sentence on what is proved of a result's plan. Its figures are of the whole drive.
QString proofText(const Request& request, const Result& result);

} // namespace sokoscope
