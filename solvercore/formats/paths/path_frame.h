#pragma once

#include "formats/maps/map_reader.h"

#include <QPoint>
#include <QSize>

namespace sokoscope {

/// The cell that a path's coordinates call the first.
enum class PathOrigin : std::uint8_t {
    Border,   ///< (0, 0) is the corner of the border.
    Interior, ///< (0, 0) is the first cell inside it.
    FromOne   ///< The corner of the border is (1, 1).
};

inline constexpr std::array allPathOrigins{PathOrigin::Border, PathOrigin::Interior, PathOrigin::FromOne};

/// The coordinates that a path is written in.
struct PathFrame {
    Orientation turn = Orientation::AsWritten; ///< What takes the path's map to ours.
    PathOrigin origin = PathOrigin::Border;
    bool swapped = false; ///< Each pair is (row, column), or the reverse of what its names say.
    bool yUp = false;

    /// That of a map's file as it is written.
    static PathFrame ofFile(const MapReading& reading);

    /// The result may be off the board.
    QPoint toBoard(QPoint written, QSize board) const;

    /// Only the turn matters for a direction: "up" is up on the page however its cells are counted.
    Direction toBoard(Direction written) const;

    bool operator==(const PathFrame&) const = default;
};

QString nameOf(PathOrigin origin);

} // namespace sokoscope
