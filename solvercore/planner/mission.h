// A mission is recognition and then the plan. These functions run or describe one part of it.

#pragma once

#include "planner/host.h"
#include "planner/labels.h"

namespace sokoscope {

/// The first phase of `solve` alone, with the default scan options if the request has none. The result has a
/// recognition and Status::Solved, or else a reason; never a plan. No label, pin or order has any influence
/// on it.
Result recognise(const Request& request, const Host& host);

/// Whether recognition changed the board, so that what is proved after it need not hold of the map.
bool routePushes(const Result& result);

/// Where the plan starts: the end of recognition, if there was one.
const Board& planStart(const Request& request, const Result& result);

/// The position that `result.reason` speaks of.
const Board& reasonBoard(const Request& request, const Result& result);

/// The board that planning starts from: where recognition, if any, ended, with the labels that it skipped
/// hidden and then recovered.
RecoveredLabels planningStart(const Request& request, const std::optional<Recognition>& recognition);

} // namespace sokoscope
