#pragma once

#include "cli/arguments.h"
#include "formats/maps/map_overrides.h"
#include "formats/maps/map_writer.h"
#include "tasks/batch/map_collection.h"

namespace sokoscope::cli {

/// How a file becomes a grid: labels, car, dialect, orientation, border and map index.
Options readingOptions();

/// Those, and the heading and the return.
Options mapOptions();
MapOverrides overridesFrom(const Arguments& arguments);

/// A map with the options applied. It may have faults. The reader's notes go to standard error.
MapReading loadMapWithFaults(const Arguments& arguments, const QString& fileName);

/// The same for a file that has been searched already. `mapIndex` is taken unless `--map-index` is given.
MapReading readMap(const Arguments& arguments, const MapSource& source, const QString& fileName,
                   std::optional<int> mapIndex = {});

/// Faults throw BadInput.
LoadedMap playable(const Arguments& arguments, const MapReading& reading, const QString& fileName);

/// Both in one, so faults throw BadInput.
LoadedMap loadMap(const Arguments& arguments, const QString& fileName);

/// Every map in the files and folders that the operands name. There must be some.
/// It may wait for standard input, so call it while Ctrl+C still ends the program.
std::shared_ptr<const MapCollection> collectMaps(const Arguments& arguments);

/// The form of map that the option names; the bare grid by default.
MapFormat formatFrom(const Arguments& arguments, const QString& name);
QStringList formatCodes();

} // namespace sokoscope::cli
