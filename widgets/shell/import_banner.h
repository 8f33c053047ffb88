#pragma once

#include "formats/maps/map_reader.h"

namespace sokoscope {

class MapTab;

inline constexpr auto importBannerId = "import";

/// Says what the text was taken for, and offers to read it another way. A plain map of ours gets no banner.
void announceImport(MapTab& tab, const MapSource& source, const MapReading& first);

} // namespace sokoscope
