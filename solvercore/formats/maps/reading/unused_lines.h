#pragma once

#include "formats/maps/reading/found_map.h"

namespace sokoscope::reading {

/// The notes that name the cut frames, and the lines that look like data and were not used.
QStringList unusedLineNotes(const FoundMaps& found);

} // namespace sokoscope::reading
