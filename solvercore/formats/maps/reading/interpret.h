#pragma once

#include "formats/maps/reading/found_map.h"

namespace sokoscope::reading {

/// Makes a map of the rows and keys: dialect, orientation, border, labels, car and faults.
Expected<MapReading> interpret(const FoundMap& found, ReadOptions options);

} // namespace sokoscope::reading
