#pragma once

#include "formats/maps/map_file.h"

#include <QLocale>

namespace sokoscope {

/// The map with the title, notes and plan names that its `title-zh`, `notes-zh` and `plans-zh` keys (or
/// another language's) give for the locale. Such keys are dropped, since edits would leave them stale.
MapFile inLanguage(MapFile map, const QLocale& locale = {});

} // namespace sokoscope
