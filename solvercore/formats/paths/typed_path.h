#pragma once

#include "analysis/given_path.h"

#include <QString>

namespace sokoscope {

/// The path as a user would type it, so that it reads back as the same drive. That is its letters; or if it
/// has legs, which letters would lose, its waypoints with their reads: `(1,6) (5,3):b0:e2 (5,7)`.
QString typedPath(Cell start, const GivenPath& path);

} // namespace sokoscope
