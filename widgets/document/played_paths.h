#pragma once

#include "analysis/given_path.h"
#include "document/map_session.h"

namespace sokoscope {

/// The tab's map with any skipped label recovered, which is what paths are judged on. Empty while it has
/// faults.
std::optional<Board> judgedBoard(MapSession& session);

/// A path under the tab's rules. The stops of its route are worked out for the tab's camera and robot.
PlayedPath playOnBoard(MapSession& session, const Board& start, PathSource source, const QString& name,
                       const GivenPath& path);

/// The same on the tab's map, which must have no faults.
PlayedPath playOnMap(MapSession& session, PathSource source, const QString& name, const GivenPath& path);

/// What the planner would be asked for a plan like the one that is shown, or else for the map. Empty while
/// the map has faults.
std::optional<Request> requestBehindShownPath(MapSession& session);

GivenPath givenPathOf(const PlayedPath& played);

/// As a user would type it; see `typedPath`.
QString textOf(const PlayedPath& played);

/// The same frames, not merely the same path.
inline bool isSamePlayedPath(const PlayedPath* a, const PlayedPath* b) {
    return a && b && &a->frames() == &b->frames();
}

} // namespace sokoscope
