#include "formats/pictures/upright.h"

#include <cmath>

namespace sokoscope::pictures {

namespace {

// No sign is certain: a car drives and turns, and a phone is held any way. Any two outweigh any one.
constexpr int pictureWeight = 3;
constexpr int wallLightWeight = 4;
constexpr int startZoneWeight = 3;
constexpr int carColoursWeight = 2;

/// 1 if it clearly points up the map, -1 if down, and else 0.
int upwards(QPointF way, double shortest) {
    if (std::abs(way.y()) < std::max(shortest, std::abs(way.x())))
        return 0;
    return way.y() < 0 ? 1 : -1;
}

/// Cells (1, 5) and (1, 6).
bool isInStartZone(QPointF point) {
    return point.x() < 2 && point.y() >= 5 && point.y() < 7;
}

} // namespace

int uprightEvidence(const Corners& corners, const CellReading& reading) {
    // Most pictures show the window upright.
    int evidence = pictureWeight * ((corners.quarterTurns() == 1) - (corners.quarterTurns() == 3));

    // In the window the wall tile is lighter on the left, and the car starts with its cyan half on the right.
    // The window's right is the map's top.
    constexpr double faintestLightSide = 0.14;
    evidence -= wallLightWeight * upwards(reading.wallLightSide, faintestLightSide);
    if (reading.car) {
        constexpr double closestHalves = 0.2;
        const QPointF opposite = QPointF(maxWidth, maxHeight) - reading.car->centre;
        evidence += carColoursWeight * upwards(reading.car->towardsCyan, closestHalves);
        evidence += startZoneWeight * (isInStartZone(reading.car->centre) - isInStartZone(opposite));
    }
    return evidence;
}

} // namespace sokoscope::pictures
