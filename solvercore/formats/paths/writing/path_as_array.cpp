#include "formats/paths/writing/exported_path.h"
#include "rules/sight.h"
#include "text/diagnosis/step_text.h"

#include <QStringList>

namespace sokoscope::writing {

namespace {

// A turning robot's struct is released, and programs may depend on its size.
QString waypointStruct(const RobotProfile& robot) {
    if (!robot.isMecanum())
        return "/* push: the car pushes on its way to this point. */\n"
               "typedef struct { uint8_t x, y, push; } PlanWaypoint;\n\n";
    return "/* Drive straight to each point, and stop. push: the car pushes on its way there.\n"
           " * blast: a bomb goes off as it arrives. reads: how many of plan_stops are read there. */\n"
           "enum { PLAN_RECOGNITION, PLAN_DELIVERY, PLAN_RETURN };\n"
           "typedef struct { uint8_t x, y, push, blast, reads, phase; } PlanWaypoint;\n\n";
}

QString waypointRow(const ExportedPath& path, const Waypoint& point) {
    QString row = QString("%1, %2, %3").arg(point.cell.x()).arg(point.cell.y()).arg(int{point.pushes});
    if (path.robot.isMecanum())
        row += QString(", %1, %2, PLAN_%3")
                   .arg(int{path.frames.at(point.step).event.blast.has_value()})
                   .arg(path.frames.at(point.step).scans)
                   .arg(codeOf(path.phaseOf(point)).toUpper());
    return "    {" + row + "},\n";
}

} // namespace

QString pathArray(const ExportedPath& path) {
    QStringList points;
    QStringList stops;
    for (const Waypoint& point : path.waypoints) {
        for (const Stop& stop : point.stops)
            stops << QString("    {%1, %2, %3, %4, %5},\n")
                         .arg(points.size())
                         .arg(int{stop.kind == TargetKind::Exit})
                         .arg(stop.number)
                         .arg(int{stop.skipped})
                         .arg(yawOf(stop.direction));
        points << waypointRow(path, point);
    }
    QString text = "/* x is the column and y the row, from 0 at the top left. */\n#include <stdint.h>\n\n" +
                   waypointStruct(path.robot);
    text += QString("#define PLAN_WAYPOINT_COUNT %1\n").arg(points.size()) +
            "static const PlanWaypoint plan_waypoints[PLAN_WAYPOINT_COUNT] = {\n" + points.join("") +
            "};\n\n";
    text += QString("#define PLAN_STOP_COUNT %1\n").arg(stops.size());
    // C has no empty arrays.
    if (!stops.empty())
        text += "/* yaw: up 0, right -90, down 180, left 90. */\n"
                "typedef struct { uint32_t waypoint; uint8_t is_exit, index, skip; int16_t yaw; } PlanStop;\n"
                "static const PlanStop plan_stops[PLAN_STOP_COUNT] = {\n" +
                stops.join("") + "};\n";
    return text;
}

} // namespace sokoscope::writing
