#pragma once

#include "document/map_session.h"

namespace sokoscope {

/// The tab's map with any skipped label recovered, which is what paths are judged on. Empty while it has
/// faults.
std::optional<Board> judgedBoard(MapSession& session);

/// A path of the tab's map, whose first `routeSteps` steps are a recognition route. Its stops are worked out
/// with the tab's camera settings. The map must have no faults.
PlayedPath playOnMap(MapSession& session, PathSource source, const QString& name, const std::string& path,
                     int routeSteps = 0, std::vector<Leg> legs = {});

/// What the planner would be asked for a plan like the one that is shown, or else for the map. Empty while
/// the map has faults.
std::optional<Request> requestBehindShownPath(MapSession& session);

/// How many of its first steps are its recognition route.
int routeStepsOf(const PlayedPath& played);

/// The same frames, not merely the same path.
inline bool isSamePlayedPath(const PlayedPath* a, const PlayedPath* b) {
    return a && b && &a->frames() == &b->frames();
}

} // namespace sokoscope
