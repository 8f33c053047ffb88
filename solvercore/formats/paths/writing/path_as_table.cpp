#include "formats/paths/writing/exported_path.h"
#include "rules/sight.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

#include <QStringList>

namespace sokoscope::writing {

// No field holds any text of the user's, so none needs quoting.

namespace {

QString xy(const Waypoint& point) {
    return QString("%1,%2").arg(point.cell.x()).arg(point.cell.y());
}

} // namespace

QString segmentTable(const ExportedPath& path) {
    QString text = "from_x,from_y,to_x,to_y,action,phase,length,stops\n";
    for (std::size_t index = 0; index < path.waypoints.size(); ++index) {
        const Waypoint& to = path.waypoints[index];
        const Waypoint& from = path.waypoints[index > 0 ? index - 1 : 0];
        QStringList stops;
        for (const Stop& stop : to.stops)
            stops << QString("%1 %2 %3")
                         .arg(codeOf(stop.kind))
                         .arg(stop.number)
                         .arg(stop.skipped ? QString("skip") : QString::number(yawOf(stop.direction)));
        text += QString("%1,%2,%3,%4,%5,%6\n")
                    .arg(xy(from), xy(to), actionOf(to), codeOf(path.phaseOf(to)),
                         QString::number(lengthOf(from, to)), stops.join(';'));
    }
    return text;
}

/// A waypoint has a row for each of its stops.
QString waypointTable(const ExportedPath& path) {
    QString text = "x,y,step,action,phase,target,index,yaw,skip\n";
    for (const Waypoint& point : path.waypoints) {
        const QString row = QString("%1,%2,%3,%4,")
                                .arg(xy(point))
                                .arg(point.step)
                                .arg(actionOf(point), codeOf(path.phaseOf(point)));
        if (point.stops.empty())
            text += row + ",,,\n";
        for (const Stop& stop : point.stops)
            text += row + QString("%1,%2,%3,%4\n")
                              .arg(codeOf(stop.kind))
                              .arg(stop.number)
                              .arg(yawOf(stop.direction))
                              .arg(int{stop.skipped});
    }
    return text;
}

} // namespace sokoscope::writing
