#pragma once

#include "analysis/design/bomb_roles.h"
#include "analysis/design/suggestions.h"

#include <QString>
#include <QStringList>

namespace sokoscope {

QString codeOf(BombRole role);
QString codeOf(Suggestion::Kind kind);

/// `solvedTrials` is how many labellings the report rests on.
QString describe(const BombReport& report, Cell bomb, int solvedTrials);

/// A phrase such as "2 bombs needed".
QString describe(const BombsNeeded& needed);

QString describe(const Suggestion& suggestion);

/// The verdict on a whole survey. `labellings` is how many the map has, which may be more than were tried.
QString describe(const FairnessSummary& summary, int labellings);

/// The best and worst turns. Empty if no labelling is solved.
QString describeSpread(const FairnessSummary& summary, bool withRecognition, const RobotProfile& robot = {});

/// The status of one labelling, in a word or two.
QString outcomeOf(const Trial& trial);

/// In reading order.
QStringList labelsOf(const Board& board, TargetKind kind);

} // namespace sokoscope
