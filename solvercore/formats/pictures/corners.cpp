#include "formats/pictures/corners.h"

#include "rules/geometry.h"

#include <QPolygonF>

#include <cmath>

namespace sokoscope::pictures {

Corners Corners::ofWindow(const QRectF& area) {
    return {{area.topRight(), area.bottomRight(), area.bottomLeft(), area.topLeft()}};
}

std::optional<QTransform> Corners::cellsToPixels() const {
    QPolygonF outline;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const QPointF in = points[(i + 1) % 4] - points[i];
        const QPointF out = points[(i + 2) % 4] - points[(i + 1) % 4];
        if (const double bend = in.x() * out.y() - in.y() * out.x(); !std::isfinite(bend) || bend < 1)
            return std::nullopt;
        outline << points[i];
    }
    QTransform fromSquare;
    if (!QTransform::squareToQuad(outline, fromSquare))
        return std::nullopt;
    return QTransform::fromScale(1.0 / maxWidth, 1.0 / maxHeight) * fromSquare;
}

Corners Corners::turned(int quarters) const {
    Corners result;
    for (int i = 0; i < 4; ++i)
        result.points[i] = points[(i + quarters) & 3];
    return result;
}

int Corners::quarterTurns() const {
    const QPointF right = points[1] - points[0] + points[2] - points[3];
    if (std::abs(right.x()) > std::abs(right.y()))
        return right.x() > 0 ? 0 : 2;
    return right.y() > 0 ? 1 : 3;
}

} // namespace sokoscope::pictures
