// Waypoints that also say what is read at each.

#pragma once

#include "formats/paths/finding/log_text.h"

#include <QJsonArray>

namespace sokoscope::reading {

/// The waypoints of the route in the JSON that `solve` prints, or of such a route alone. Empty if it has
/// none.
QJsonArray routeInJson(const QJsonValue& json);

Expected<FoundPath> findRoutePoints(const LogText& log, const QJsonArray& waypoints);

/// Marks such as the `:b0:e2` of `(5, 3):b0:e2`, each with its own offset. It blanks them.
std::vector<FoundRead> takeReadMarks(LogText& log);

/// Gives each mark to the waypoint that it follows.
void attachReadMarks(const std::vector<FoundRead>& marks, FoundPath& found);

/// A read that the C export lists in `plan_stops`.
struct ListedRead {
    int waypoint = 0;
    TargetKind kind = TargetKind::Box;
    int number = 0;
};

/// Blanks that array, whose rows would pass for waypoints.
std::vector<ListedRead> takeListedReads(LogText& log);
void attachListedReads(const std::vector<ListedRead>& reads, FoundPath& found);

} // namespace sokoscope::reading
