#pragma once

#include "formats/maps/reading/found_map.h"

namespace sokoscope::reading {

/// Finds the maps that are frames of one scene, and sets the `unsteadyCells` of each. Linear in their number.
void markUnsteadyCells(QList<FoundMap>& maps);

} // namespace sokoscope::reading
