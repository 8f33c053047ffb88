#include "formats/paths/writing/exported_path.h"

#include <cmath>

namespace sokoscope::writing {

PathPhase ExportedPath::phaseOf(const Waypoint& point) const {
    return point.stops.empty() ? frames.phaseOf(point.step) : PathPhase::Recognition;
}

QString actionOf(const Waypoint& point) {
    return point.step == 0 ? "start" : point.pushes ? "push" : "drive";
}

double lengthOf(const Waypoint& from, const Waypoint& to) {
    return std::round(1000 * std::hypot(to.cell.x() - from.cell.x(), to.cell.y() - from.cell.y())) / 1000;
}

} // namespace sokoscope::writing
