#include "formats/paths/path_export.h"

#include "analysis/diagnosis/path_style.h"
#include "analysis/diagnosis/waypoints.h"
#include "formats/json/result_json.h"
#include "rules/sight.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <cmath>

namespace sokoscope {

namespace {

/// No field holds any text of the user's, so none needs quoting.
class PathExporter {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::PathExporter)

public:
    PathExporter(const Frames& frames, std::optional<double> carWidth)
        : m_frames(frames), m_carWidth(carWidth), m_waypoints(waypointsOf(frames, carWidth)) {}

    std::string letters() const { return m_frames.path().substr(0, m_frames.lastStep()); }

    QString segments() const {
        QString text = "from_x,from_y,to_x,to_y,action,phase,length,stops\n";
        for (std::size_t index = 0; index < m_waypoints.size(); ++index) {
            const Waypoint& to = m_waypoints[index];
            const Waypoint& from = m_waypoints[index > 0 ? index - 1 : 0];
            QStringList stops;
            for (const Stop& stop : to.stops)
                stops << QString("%1 %2 %3")
                             .arg(codeOf(stop.kind))
                             .arg(stop.number)
                             .arg(stop.skipped ? QString("skip") : QString::number(yawOf(stop.direction)));
            text += QString("%1,%2,%3,%4,%5,%6\n")
                        .arg(xy(from), xy(to), actionOf(to), phaseOf(to), QString::number(lengthOf(from, to)),
                             stops.join(';'));
        }
        return text;
    }

    /// A waypoint has a row for each of its stops.
    QString waypoints() const {
        QString text = "x,y,step,action,phase,target,index,yaw,skip\n";
        for (const Waypoint& point : m_waypoints) {
            const QString row =
                QString("%1,%2,%3,%4,").arg(xy(point)).arg(point.step).arg(actionOf(point), phaseOf(point));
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

    QString serialFrames() const {
        QString text;
        for (const Waypoint& point : m_waypoints)
            text += QString("<PATH,%1,%2>\n").arg(point.cell.y()).arg(point.cell.x());
        return text;
    }

    QString cArray() const {
        QStringList points;
        QStringList stops;
        for (const Waypoint& point : m_waypoints) {
            for (const Stop& stop : point.stops)
                stops << QString("    {%1, %2, %3, %4, %5},\n")
                             .arg(points.size())
                             .arg(int{stop.kind == TargetKind::Exit})
                             .arg(stop.number)
                             .arg(int{stop.skipped})
                             .arg(yawOf(stop.direction));
            points << QString("    {%1, %2, %3},\n")
                          .arg(point.cell.x())
                          .arg(point.cell.y())
                          .arg(int{point.pushes});
        }
        QString text = "/* x is the column and y the row, from 0 at the top left. */\n#include <stdint.h>\n\n"
                       "/* push: the car pushes on its way to this point. */\n"
                       "typedef struct { uint8_t x, y, push; } PlanWaypoint;\n\n";
        text += QString("#define PLAN_WAYPOINT_COUNT %1\n").arg(points.size()) +
                "static const PlanWaypoint plan_waypoints[PLAN_WAYPOINT_COUNT] = {\n" + points.join("") +
                "};\n\n";
        text += QString("#define PLAN_STOP_COUNT %1\n").arg(stops.size());
        // C has no empty arrays.
        if (!stops.empty())
            text +=
                "/* yaw: up 0, right -90, down 180, left 90. */\n"
                "typedef struct { uint32_t waypoint; uint8_t is_exit, index, skip; int16_t yaw; } PlanStop;\n"
                "static const PlanStop plan_stops[PLAN_STOP_COUNT] = {\n" +
                stops.join("") + "};\n";
        return text;
    }

    QString json() const {
        QJsonArray points;
        QJsonArray segments;
        const Waypoint* before = nullptr;
        for (const Waypoint& point : m_waypoints) {
            QJsonArray stops;
            for (const Stop& stop : point.stops)
                stops.append(QJsonObject{{"kind", codeOf(stop.kind)},
                                         {"index", stop.number},
                                         {"yaw", yawOf(stop.direction)},
                                         {"skipped", stop.skipped}});
            points.append(QJsonObject{{"cell", toJson(point.cell)}, {"step", point.step}, {"stops", stops}});
            if (before)
                segments.append(QJsonObject{{"from", toJson(before->cell)},
                                            {"to", toJson(point.cell)},
                                            {"action", actionOf(point)},
                                            {"phase", phaseOf(point)},
                                            {"length", lengthOf(*before, point)}});
            before = &point;
        }
        const PathCost& cost = m_frames.outcome().cost;
        return QJsonDocument(QJsonObject{{"format", jsonFormat},
                                         {"path", QString::fromStdString(letters())},
                                         {"valid", !m_frames.outcome().fault},
                                         {"turns", cost.turns},
                                         {"steps", cost.steps},
                                         {"car_width", m_carWidth ? *m_carWidth : QJsonValue()},
                                         {"waypoints", points},
                                         {"segments", segments}})
                   .toJson(QJsonDocument::Compact) +
               '\n';
    }

private:
    static QString xy(const Waypoint& point) {
        return QString("%1,%2").arg(point.cell.x()).arg(point.cell.y());
    }

    static QString actionOf(const Waypoint& point) {
        return point.step == 0 ? "start" : point.pushes ? "push" : "drive";
    }

    static double lengthOf(const Waypoint& from, const Waypoint& to) {
        return std::round(1000 * std::hypot(to.cell.x() - from.cell.x(), to.cell.y() - from.cell.y())) / 1000;
    }

    QString phaseOf(const Waypoint& point) const {
        return codeOf(point.stops.empty() ? m_frames.phaseOf(point.step) : PathPhase::Recognition);
    }

    const Frames& m_frames;
    std::optional<double> m_carWidth;
    std::vector<Waypoint> m_waypoints;
};

} // namespace

QList<PathFormatInfo> pathFormats() {
    return {{PathFormat::Path, "path", PathExporter::tr("Path (lower case pushes)"), "txt"},
            {PathFormat::Lurd, "lurd", PathExporter::tr("Classic LURD (upper case pushes)"), "txt"},
            {PathFormat::Segments, "segments", PathExporter::tr("Segments (CSV)"), "csv", true},
            {PathFormat::Waypoints, "waypoints", PathExporter::tr("Waypoints and stops (CSV)"), "csv", true},
            {PathFormat::Frames, "frames", PathExporter::tr("<PATH,row,col> frames"), "txt", true},
            {PathFormat::CArray, "c", PathExporter::tr("C array"), "h", true},
            {PathFormat::Json, "json", PathExporter::tr("JSON"), "json", true}};
}

QString exportPath(const Frames& frames, PathFormat format, std::optional<double> carWidth) {
    const PathExporter exporter(frames, carWidth);
    switch (format) {
    case PathFormat::Path: return QString::fromStdString(exporter.letters()) + '\n';
    case PathFormat::Lurd:
        // Swapping the cases is its own inverse.
        return QString::fromStdString(toLowerPushStyle(frames.start(), exporter.letters(), PathStyle::Lurd)) +
               '\n';
    case PathFormat::Segments: return exporter.segments();
    case PathFormat::Waypoints: return exporter.waypoints();
    case PathFormat::Frames: return exporter.serialFrames();
    case PathFormat::CArray: return exporter.cArray();
    case PathFormat::Json: break;
    }
    return exporter.json();
}

} // namespace sokoscope
