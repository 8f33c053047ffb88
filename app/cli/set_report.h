#pragma once

#include "tasks/sets/level_survey.h"

namespace sokoscope::cli {

/// The overview for a reader: a paragraph for each level, and the total.
QString setReport(const ContestSet& set, const std::vector<LevelSurvey>& surveys,
                  const SolveOptions& options);

} // namespace sokoscope::cli
