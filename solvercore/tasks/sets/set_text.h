#pragma once

#include "tasks/sets/level_survey.h"

namespace sokoscope {

// Places count from 0, and levels from 1.

/// "Level 2", or "Level 2: Harbour" if its map has a title.
QString levelName(const Level& level, int place);

/// "4 boxes, 1 bomb".
QString piecesText(const Level& level);

/// "least 55.0 s, mean 61.3 s, most 70.2 s", or one figure if there is no spread.
QString spreadText(const SecondsSpread& seconds);

/// Which labellings the seconds are of: all, or a sample. Empty for a level without labels.
QString coverageText(const LevelSurvey& survey);

/// A sentence. For a level without labels, it says whether it can be solved.
QString fairnessText(const LevelSurvey& survey);

/// The survey must have seconds.
QString targetMissText(const LevelSurvey& survey, int targetSeconds);

/// A sentence with the set's total, or why there is none.
QString totalText(const std::vector<LevelSurvey>& surveys);

/// Whose seconds they are.
QString timingText(const SolveOptions& options);

/// For a user who chooses that robot, which the contest does not have.
QString turningRobotNote();

/// Empty if the set has the contest's three kinds in their order.
QString orderNote(const ContestSet& set);

} // namespace sokoscope
