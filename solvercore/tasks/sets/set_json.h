#pragma once

#include "tasks/sets/level_survey.h"

#include <QJsonObject>

namespace sokoscope {

/// `{"title", "levels"}`, with each level's kind, title, target and rows.
QJsonObject toJson(const ContestSet& set);

/// The same, with each level's figures and findings, and the total.
QJsonObject toJson(const ContestSet& set, const std::vector<LevelSurvey>& surveys, const ContestRules& rules);

} // namespace sokoscope
