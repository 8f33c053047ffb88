#pragma once

#include <QImage>
#include <QRectF>

#include <cstdint>
#include <vector>

namespace sokoscope::pictures {

struct EdgePoint {
    QPointF at;
    QPointF inward; ///< One pixel long, towards the blue side.
};

/// Connected pixels that are as blue as floor. Its points are in the pixels of the whole picture.
struct FloorRegion {
    QRectF bounds;
    std::vector<EdgePoint> edge; ///< An even sample, which leaves out the picture's own edge.
    double pointSpacing = 0;     ///< How much of the edge each point stands for.
};

/// How blue each pixel of one level of a picture is.
class BlueMap {
public:
    /// One pixel of `level` is `scale` pixels of the whole picture.
    BlueMap(const QImage& level, int scale);

    /// The largest regions that are bluer than `limit`, in the sense of `bluenessOf`. The largest is first.
    std::vector<FloorRegion> regions(float limit) const;

private:
    struct Run;
    struct Crossing;

    int at(int x, int y) const { return m_blueness[std::size_t(y) * m_width + x]; }

    std::vector<Run> joinedRuns(int limit) const;
    void addCrossings(const Run& run, int limit, std::vector<Crossing>& crossings) const;
    FloorRegion regionOf(const std::vector<Crossing>& crossings, int limit) const;

    int m_width;
    int m_height;
    int m_scale;
    std::vector<std::uint8_t> m_blueness; ///< 255 stands for 1.
};

} // namespace sokoscope::pictures
