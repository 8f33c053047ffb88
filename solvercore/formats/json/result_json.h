#pragma once

#include "analysis/frames.h"
#include "planner/request.h"
#include "planner/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sokoscope {

/// The `format` of every JSON value that we print or save.
inline constexpr int jsonFormat = 1;

/// `[x, y]`.
QJsonArray toJson(Cell cell);

/// `[[x, y], …]`.
QJsonArray toJson(const Bitboard& cells);

/// `{"code", "message", "cells", "boxes", "exits"}`, or null.
QJsonValue toJson(const std::optional<Reason>& reason, const Board& board);

/// For each box, its exit or null.
QJsonArray toJson(const Pairing& pairing, int boxCount);

/// In seconds.
QJsonObject toJson(const TimeSplit& time);

/// What `solve --json` prints, less the candidates.
QJsonObject toJson(const Request& request, const Result& result, double milliseconds);

/// Its turns and steps are of the whole path, like those of `result`.
QJsonObject toJson(const Candidate& candidate, const Request& request, const Result& result);

/// Where a mecanum car is at rest after that step, with its marks.
QJsonObject waypointJson(const Frames& frames, int step);

/// The members that score a drive, which leaves those of the level's boxes.
void addScore(QJsonObject& json, std::int64_t milliseconds, NumberSet givenUp, int boxes,
              const ContestRules& rules);

/// Its path and seconds are those of the whole drive, recognition included.
QJsonObject toJson(const PartialPlan& partial, const Request& request, const ContestRules& rules);

} // namespace sokoscope
