#include "formats/pictures/floor_regions.h"

#include "formats/pictures/colours.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace sokoscope::pictures {

namespace {

constexpr int smallestRegionPixels = 16;
constexpr std::size_t mostRegions = 100;
constexpr std::size_t mostEdgePoints = 1200;

} // namespace

/// Blue pixels side by side, from `left` to just before `right`.
struct BlueMap::Run {
    int y;
    int left;
    int right;
    int parent; ///< An earlier run of its region, or itself if it is the first.
};

/// A blue pixel, and the step to a neighbour that is not blue.
struct BlueMap::Crossing {
    int x;
    int y;
    std::int8_t dx;
    std::int8_t dy;
};

BlueMap::BlueMap(const QImage& level, int scale)
    : m_width(level.width()), m_height(level.height()), m_scale(scale),
      m_blueness(std::size_t(m_width) * m_height) {
    // Each pixel is first blended with its neighbours, 1:2:1 each way, against noise and jagged edges.
    constexpr int weight = 16;
    constexpr QRgb redAndBlue = 0xff00ff;
    constexpr QRgb green = 0x00ff00;
    std::vector<QRgb> redBlueSums(m_width + 2);
    std::vector<QRgb> greenSums(m_width + 2);
    for (int y = 0; y < m_height; ++y) {
        const auto row = [&](int index) {
            return reinterpret_cast<const QRgb*>(level.constScanLine(std::clamp(index, 0, m_height - 1)));
        };
        const QRgb* above = row(y - 1);
        const QRgb* here = row(y);
        const QRgb* below = row(y + 1);
        for (int x = 0; x < m_width; ++x) {
            redBlueSums[x + 1] =
                (above[x] & redAndBlue) + 2 * (here[x] & redAndBlue) + (below[x] & redAndBlue);
            greenSums[x + 1] = (above[x] & green) + 2 * (here[x] & green) + (below[x] & green);
        }
        for (std::vector<QRgb>* sums : {&redBlueSums, &greenSums}) {
            sums->front() = (*sums)[1];
            sums->back() = (*sums)[m_width];
        }
        std::uint8_t* out = &m_blueness[std::size_t(y) * m_width];
        for (int x = 0; x < m_width; ++x) {
            const QRgb redBlue = redBlueSums[x] + 2 * redBlueSums[x + 1] + redBlueSums[x + 2];
            const int others =
                int(std::max(redBlue >> 16, (greenSums[x] + 2 * greenSums[x + 1] + greenSums[x + 2]) >> 8));
            const int blue = int(redBlue & 0xffff);
            out[x] = std::uint8_t(255 * float(std::max(blue - others, 0)) / float(blue + weight * darkLevel));
        }
    }
}

std::vector<BlueMap::Run> BlueMap::joinedRuns(int limit) const {
    std::vector<Run> runs;
    const auto firstOf = [&runs](int run) {
        while (runs[run].parent != run)
            run = runs[run].parent = runs[runs[run].parent].parent;
        return run;
    };
    for (int y = 0, above = 0; y < m_height; ++y) {
        const int rowStart = int(runs.size());
        for (int x = 0; x < m_width; ++x) {
            if (at(x, y) <= limit)
                continue;
            const int left = x;
            while (x < m_width && at(x, y) > limit)
                ++x;
            const int run = int(runs.size());
            runs.push_back({y, left, x, run});
            while (above < rowStart && runs[above].right <= left)
                ++above;
            for (int touching = above; touching < rowStart && runs[touching].left < x; ++touching) {
                const int mine = firstOf(run);
                const int theirs = firstOf(touching);
                runs[std::max(mine, theirs)].parent = std::min(mine, theirs);
            }
        }
        above = rowStart;
    }
    // A parent always comes earlier, so one pass leads every run straight to its region's first.
    for (Run& run : runs)
        run.parent = runs[run.parent].parent;
    return runs;
}

void BlueMap::addCrossings(const Run& run, int limit, std::vector<Crossing>& crossings) const {
    if (run.y == 0 || run.y == m_height - 1)
        return;
    if (run.left > 0 && run.left < m_width - 1)
        crossings.push_back({run.left, run.y, -1, 0});
    if (run.right > 1 && run.right < m_width)
        crossings.push_back({run.right - 1, run.y, 1, 0});
    for (int x = std::max(run.left, 1); x < std::min(run.right, m_width - 1); ++x) {
        if (at(x, run.y - 1) <= limit)
            crossings.push_back({x, run.y, 0, -1});
        if (at(x, run.y + 1) <= limit)
            crossings.push_back({x, run.y, 0, 1});
    }
}

FloorRegion BlueMap::regionOf(const std::vector<Crossing>& crossings, int limit) const {
    FloorRegion region;
    QPolygonF points;
    const std::size_t count = std::min(crossings.size(), mostEdgePoints);
    const double stride = double(crossings.size()) / double(std::max<std::size_t>(count, 1));
    for (std::size_t i = 0; i < count; ++i) {
        // An even stride could fall on the same side of every row, so it is shaken by the golden ratio.
        const double shake = std::fmod(double(i) * 0.618034, 1.0);
        const auto index = std::min(std::size_t((double(i) + shake) * stride), crossings.size() - 1);
        const auto [x, y, dx, dy] = crossings[index];
        QPointF slope;
        for (int k = -1; k <= 1; ++k)
            slope += QPointF(at(x + 1, y + k) - at(x - 1, y + k), at(x + k, y + 1) - at(x + k, y - 1)) *
                     (k == 0 ? 2 : 1);
        if (slope.isNull())
            continue;
        const double share = (at(x, y) - limit - 0.5) / (at(x, y) - at(x + dx, y + dy));
        points << QPointF(x + 0.5 + share * dx, y + 0.5 + share * dy) * m_scale;
        region.edge.push_back({points.last(), slope / std::hypot(slope.x(), slope.y())});
    }
    region.pointSpacing = stride * m_scale;
    region.bounds = points.boundingRect();
    return region;
}

std::vector<FloorRegion> BlueMap::regions(float limit) const {
    const int byteLimit = int(255 * limit);
    const std::vector<Run> runs = joinedRuns(byteLimit);

    // A region goes by the number of its first run.
    std::vector<int> areas(runs.size());
    for (const Run& run : runs)
        areas[run.parent] += run.right - run.left;
    std::vector<int> largest;
    for (int run = 0; run < std::ssize(runs); ++run)
        if (areas[run] >= smallestRegionPixels)
            largest.push_back(run);
    std::ranges::stable_sort(largest, std::greater(), [&areas](int run) { return areas[run]; });
    largest.resize(std::min(largest.size(), mostRegions));

    std::vector<int> ranks(runs.size(), -1);
    for (int rank = 0; rank < std::ssize(largest); ++rank)
        ranks[largest[rank]] = rank;
    std::vector<std::vector<Crossing>> crossings(largest.size());
    for (const Run& run : runs)
        if (ranks[run.parent] >= 0)
            addCrossings(run, byteLimit, crossings[ranks[run.parent]]);

    std::vector<FloorRegion> found;
    for (const std::vector<Crossing>& ofRegion : crossings)
        if (FloorRegion region = regionOf(ofRegion, byteLimit); !region.bounds.isEmpty())
            found.push_back(std::move(region));
    return found;
}

} // namespace sokoscope::pictures
