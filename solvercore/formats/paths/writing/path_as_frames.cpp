#include "formats/paths/writing/exported_path.h"

namespace sokoscope::writing {

QString pathFrames(const ExportedPath& path) {
    QString text;
    for (const Waypoint& point : path.waypoints)
        text += QString("<PATH,%1,%2>\n").arg(point.cell.y()).arg(point.cell.x());
    return text;
}

} // namespace sokoscope::writing
