#pragma once

#include "analysis/design/problems.h"
#include "tasks/sets/level_survey.h"

namespace sokoscope {

/// Something that a designer should know about a level of a contest.
struct LevelFinding {
    Severity severity = Severity::Note;
    QString code; ///< For JSON; it never changes.
    QString message;
    Bitboard cells;
};

/// What keeps the level from being an organisers' file. All are errors.
QList<LevelFinding> fileFaultsOf(const Level& level);

/// Those, and how the level differs from its kind, its start zone and its target. The worst come first.
QList<LevelFinding> findingsOf(const Level& level, const LevelSurvey& survey, const ContestRules& rules);

/// Notes do not count against a level.
bool onlyNotes(const QList<LevelFinding>& findings);

} // namespace sokoscope
