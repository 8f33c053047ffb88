#include "formats/paths/path_export.h"

#include "formats/paths/writing/exported_path.h"

#include <QCoreApplication>

namespace sokoscope {

namespace writing {

PathWriting ourLetters, lurdLetters, segmentTable, waypointTable, pathFrames, pathArray, pathJson;

} // namespace writing

namespace {

struct PathExporter {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::PathExporter)
};

} // namespace

QList<PathFormatInfo> pathFormats() {
    return {
        {PathFormat::Path, "path", PathExporter::tr("Path (lower case pushes)"), "txt", writing::ourLetters},
        {PathFormat::Lurd, "lurd", PathExporter::tr("Classic LURD (upper case pushes)"), "txt",
         writing::lurdLetters},
        {PathFormat::Segments, "segments", PathExporter::tr("Segments (CSV)"), "csv", writing::segmentTable,
         true},
        {PathFormat::Waypoints, "waypoints", PathExporter::tr("Waypoints and stops (CSV)"), "csv",
         writing::waypointTable, true},
        {PathFormat::Frames, "frames", PathExporter::tr("<PATH,row,col> frames"), "txt", writing::pathFrames,
         true},
        {PathFormat::CArray, "c", PathExporter::tr("C array"), "h", writing::pathArray, true},
        {PathFormat::Json, "json", PathExporter::tr("JSON"), "json", writing::pathJson, true}};
}

QString exportPath(const Frames& frames, PathFormat format, std::optional<double> carWidth,
                   const RobotProfile& robot) {
    const Drives drives = carWidth ? Drives::Straightened : Drives::AlongGrid;
    return pathFormats()
        .at(static_cast<int>(format))
        .write({frames, carWidth, robot, waypointsOf(frames, drives, robot)});
}

} // namespace sokoscope
