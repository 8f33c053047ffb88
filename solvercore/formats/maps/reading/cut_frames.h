#pragma once

#include "formats/maps/reading/found_map.h"

namespace sokoscope::reading {

/// Moves the maps that are only the start or the end of a frame to `found.cutFrames`, as a log has them that
/// begins or ends in the middle of one. Without a whole frame to compare with, they stay maps with faults.
void dropCutFrames(FoundMaps& found, int lastLine);

} // namespace sokoscope::reading
