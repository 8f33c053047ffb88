#include "formats/maps/map_overrides.h"
#include "formats/maps/map_writer.h"
#include "fuzz_targets.h"

namespace sokoscope::fuzz {

const char* fuzzMap(const QByteArray& input) {
    const Expected<MapSource> source = MapSource::ofBytes(input);
    if (!source)
        return source.error().isEmpty() ? "a refusal names its cause" : nullptr;
    const auto choice = std::size_t(input.size());
    const ReadOptions corrected{.dialect = allDialects[choice % allDialects.size()],
                                .orientation = allOrientations[choice % allOrientations.size()],
                                .addBorder = choice % 3 == 0,
                                .mapIndex = source->count() - 1};
    for (const ReadOptions& options : {ReadOptions{}, corrected}) {
        const Expected<MapReading> read = source->read(options);
        if (!read)
            return "a map that was found opens";
        if (const LineSpan lines = source->linesOf(options.mapIndex); lines.first > lines.last)
            return "a map's lines are in order";
        for (const ReadFault& fault : read->faults)
            if ((fault.cells - read->map.grid.area()).any())
                return "a fault marks only cells of the map";
        if (read->faults.isEmpty() && !toBoard(read->map.grid))
            return "a map without faults can be played";
        if (!read->faults.isEmpty())
            continue;
        const QString bare = *exportMap(read->map, MapFormat::BareGrid);
        const Expected<MapReading> again = readMapText(bare);
        if (!again || gridRows(again->map.grid) != gridRows(read->map.grid))
            return "the bare grid of a playable map reads back the same";
    }
    return nullptr;
}

} // namespace sokoscope::fuzz
