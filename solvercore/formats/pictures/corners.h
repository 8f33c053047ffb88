#pragma once

#include <QTransform>

#include <array>
#include <optional>

namespace sokoscope::pictures {

/// Where the outer corners of the map's border are in a picture: the upright map's top left, top right,
/// bottom right and bottom left. So their order says which way up the map is.
struct Corners {
    std::array<QPointF, 4> points;

    /// Of a window that stands upright and fills `area`.
    static Corners ofWindow(const QRectF& area);

    /// From the map's cells to the picture's pixels. Empty if the corners cross, or make a dent.
    std::optional<QTransform> cellsToPixels() const;

    /// The same outline, with the map turned clockwise within the picture.
    Corners turned(int quarters) const;

    /// How far the picture shows the map turned clockwise, from 0 to 3. The organisers' window has 1.
    int quarterTurns() const;

    bool operator==(const Corners&) const = default;
};

} // namespace sokoscope::pictures
