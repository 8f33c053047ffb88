#pragma once

#include "analysis/frames.h"

#include <QList>
#include <QString>

namespace sokoscope {

namespace writing {
struct ExportedPath;
}

using PathWriting = QString(const writing::ExportedPath& path);

enum class PathFormat : std::uint8_t { Path, Lurd, Segments, Waypoints, Frames, CArray, Json };

struct PathFormatInfo {
    PathFormat format = PathFormat::Path;
    QString code; ///< For `export --to`.
    QString name;
    QString suffix; ///< Without the dot.
    PathWriting* write = nullptr;
    bool straightens = false; ///< It can hold a drive at any angle.
};

/// In the order of the enum.
QList<PathFormatInfo> pathFormats();

/// In cells: the square that the contest moves with the car. It must stay clear, however narrow the car is.
inline constexpr double contestCarWidth = 1.0;

/// The legal steps in that form. With `carWidth`, which is at most `contestCarWidth` and which the JSON
/// repeats, the drives are straightened where the form can hold that. The robot decides where the waypoints
/// are.
QString exportPath(const Frames& frames, PathFormat format, std::optional<double> carWidth = {},
                   const RobotProfile& robot = {});

} // namespace sokoscope
