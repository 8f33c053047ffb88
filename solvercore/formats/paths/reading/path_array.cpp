#include "formats/paths/reading/path_points.h"

namespace sokoscope::reading {

/// The C array that we export, whose points have a third number.
ShapeReading readExportedArray(const PathInput& input) {
    static const QRegularExpression triple(R"(\{(\d{1,9}), (\d{1,9}), [01]\})");
    if (!input.text.contains("plan_waypoints["))
        return std::nullopt;
    return readCellPath({pairsMatching(triple, input.text), PathForm::Waypoints, true}, input);
}

} // namespace sokoscope::reading
