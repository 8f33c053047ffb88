#include "formats/maps/map_reader.h"
#include "formats/sets/set_file.h"
#include "fuzz_targets.h"

namespace sokoscope::fuzz {

const char* fuzzSet(const QByteArray& input) {
    const Expected<ContestSet> set = readSet(input);
    if (!set)
        return set.error().isEmpty() ? "a refusal says why" : nullptr;
    const Expected<ContestSet> again = readSet(setText(*set).toUtf8());
    if (!again || *again != *set)
        return "whatever opens is the same after a save";
    const Expected<MapSource> maps = MapSource::ofBytes(input);
    return (maps ? maps->count() : 0) == set->levels.size() ? nullptr : "the reader of maps finds each level";
}

} // namespace sokoscope::fuzz
