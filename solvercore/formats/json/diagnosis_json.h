#pragma once

#include "analysis/diagnosis/diagnosis.h"
#include "rules/contest.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sokoscope {

/// What `verify --json` prints.
QJsonObject toJson(const Frames& frames, const Diagnosis& diagnosis, const RobotProfile& robot = {});

/// `{"kept", "path", "turns", "steps", "valid"}`.
QJsonObject toJson(const Completion& completion, Cell start, const RobotProfile& robot);

/// The same, with the boxes that it gives up and its score.
QJsonObject bestScoreJson(const Completion& best, const Board& start, const RobotProfile& robot,
                          const ContestRules& rules);

/// The reads of the frames that are made from there.
QJsonArray startZoneReadsJson(const Frames& frames, const Bitboard& startZone);

} // namespace sokoscope
