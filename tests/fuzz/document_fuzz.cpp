#include "formats/maps/map_reader.h"
#include "formats/maps/map_writer.h"
#include "fuzz_targets.h"

namespace sokoscope::fuzz {

const char* fuzzDocument(const QByteArray& input) {
    const Expected<MapReading> read = readMapBytes(input);
    if (!read)
        return nullptr;
    const Expected<MapReading> again = readMapBytes(documentText(read->map).toUtf8(), {.literal = true});
    return again && again->map == read->map ? nullptr : "whatever opens is the same after a save";
}

} // namespace sokoscope::fuzz
