#include "formats/maps/reading/found_map.h"

namespace sokoscope::reading {

// Each gives no maps, and no failure, for input that is not its own.
Expected<FoundMaps> findPictureMaps(const MapInput& input);
Expected<FoundMaps> findSetMaps(const MapInput& input);
Expected<FoundMaps> findJsonMaps(const MapInput& input);
Expected<FoundMaps> findSlcMaps(const MapInput& input);
Expected<FoundMaps> findStreamMaps(const MapInput& input);
Expected<FoundMaps> findCellListMaps(const MapInput& input);

Expected<FoundMaps> findMaps(const MapInput& input) {
    // The most particular comes first.
    constexpr std::array containers{
        &findPictureMaps, &findSetMaps, &findJsonMaps, &findSlcMaps, &findStreamMaps, &findCellListMaps,
    };
    for (const auto find : containers)
        if (Expected<FoundMaps> found = find(input); !found || !found->maps.isEmpty())
            return found;
    return FoundMaps{};
}

} // namespace sokoscope::reading
