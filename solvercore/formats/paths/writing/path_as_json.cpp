#include "formats/json/result_json.h"
#include "formats/paths/writing/exported_path.h"
#include "rules/sight.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

#include <QJsonDocument>

namespace sokoscope::writing {

QString pathJson(const ExportedPath& path) {
    QJsonArray points;
    QJsonArray segments;
    const Waypoint* before = nullptr;
    for (const Waypoint& point : path.waypoints) {
        QJsonArray stops;
        for (const Stop& stop : point.stops)
            stops.append(QJsonObject{{"kind", codeOf(stop.kind)},
                                     {"index", stop.number},
                                     {"yaw", yawOf(stop.direction)},
                                     {"skipped", stop.skipped}});
        QJsonObject json = path.robot.isMecanum()
                               ? waypointJson(path.frames, point.step)
                               : QJsonObject{{"cell", toJson(point.cell)}, {"step", point.step}};
        json["stops"] = stops;
        points.append(json);
        if (before)
            segments.append(QJsonObject{{"from", toJson(before->cell)},
                                        {"to", toJson(point.cell)},
                                        {"action", actionOf(point)},
                                        {"phase", codeOf(path.phaseOf(point))},
                                        {"length", lengthOf(*before, point)}});
        before = &point;
    }
    const PathCost& cost = path.frames.outcome().cost;
    return QJsonDocument(QJsonObject{{"format", jsonFormat},
                                     {"path", QString::fromStdString(path.letters())},
                                     {"valid", !path.frames.outcome().fault},
                                     {"turns", cost.turns},
                                     {"steps", cost.steps},
                                     {"car_width", path.carWidth ? *path.carWidth : QJsonValue()},
                                     {"waypoints", points},
                                     {"segments", segments}})
               .toJson(QJsonDocument::Compact) +
           '\n';
}

} // namespace sokoscope::writing
