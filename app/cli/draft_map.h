#pragma once

#include "cli/map_options.h"

namespace sokoscope::cli {

/// A map that may have faults, such as a hole in its border. Text that cannot be read throws BadInput.
inline MapFile loadDraft(const Arguments& arguments, const QString& fileName) {
    MapReading reading = loadMapWithFaults(arguments, fileName);
    reading.faults.removeIf([](const ReadFault& fault) { return !fault.inText; });
    if (!reading.faults.isEmpty())
        throw BadInput{describeFaults(fileName, reading.faults)};
    return reading.map;
}

} // namespace sokoscope::cli
