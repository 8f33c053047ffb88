#include "formats/pictures/picture.h"

#include <QLineF>

#include <algorithm>
#include <new>

namespace sokoscope::pictures {

namespace {

constexpr qint64 mostKeptPixels = 9'000'000;
constexpr int smallestLevelSide = 32;

/// A patch is cut from the smallest level that gives its cell this many pixels, so that noise averages out.
constexpr double patchPixels = 9;

QSize halfOf(QSize size) {
    return {(size.width() + 1) / 2, (size.height() + 1) / 2};
}

const QRgb* rowOf(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

QImage halved(const QImage& image) {
    QImage half(halfOf(image.size()), QImage::Format_RGB32);
    if (half.isNull())
        throw std::bad_alloc();
    const int width = half.width();
    const int lastX = image.width() - 1;
    for (int y = 0; y < half.height(); ++y) {
        const QRgb* above = rowOf(image, 2 * y);
        const QRgb* below = rowOf(image, std::min(2 * y + 1, image.height() - 1));
        auto* out = reinterpret_cast<QRgb*>(half.scanLine(y));
        for (int x = 0; x < width; ++x) {
            const int left = 2 * x;
            const int right = std::min(left + 1, lastX);
            // Red and blue are far enough apart in the word to be summed at once.
            const auto mean = [&](QRgb mask) {
                const QRgb sum = (above[left] & mask) + (above[right] & mask) + (below[left] & mask) +
                                 (below[right] & mask);
                return (sum + (0x020202 & mask)) / 4 & mask;
            };
            out[x] = 0xff000000 | mean(0xff00ff) | mean(0x00ff00);
        }
    }
    return half;
}

Colour colourOf(QRgb pixel) {
    return {float(qRed(pixel)), float(qGreen(pixel)), float(qBlue(pixel))};
}

/// Interpolated. Beyond the edge it is the edge's colour.
Colour colourAt(const QImage& image, QPointF point) {
    const int lastX = image.width() - 1;
    const int lastY = image.height() - 1;
    // Written so that NaN becomes 0.
    const auto within = [](double value, int last) { return value > 0 ? std::min<double>(value, last) : 0; };
    const double x = within(point.x() - 0.5, lastX);
    const double y = within(point.y() - 0.5, lastY);
    const int left = int(x);
    const int top = int(y);
    const auto across = float(x - left);
    const auto down = float(y - top);
    const auto inRow = [&](int row) {
        const QRgb* pixels = rowOf(image, row);
        return colourOf(pixels[left]) * (1 - across) + colourOf(pixels[std::min(left + 1, lastX)]) * across;
    };
    return inRow(top) * (1 - down) + inRow(std::min(top + 1, lastY)) * down;
}

} // namespace

Picture::Picture(QImage image) {
    image.convertTo(QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    for (const QSize kept = keptSize(image.size()); image.size() != kept;)
        image = halved(image);
    m_levels.push_back(std::move(image));
    while (std::min(m_levels.back().width(), m_levels.back().height()) >= 2 * smallestLevelSide)
        m_levels.push_back(halved(m_levels.back()));
}

QSize Picture::keptSize(QSize size) {
    while (pixelsIn(size) > mostKeptPixels)
        size = halfOf(size);
    return size;
}

Patch Picture::patch(const QTransform& cellsToPixels, QPoint cell) const {
    const auto pointAt = [&](double x, double y) { return cellsToPixels.map(cell + QPointF(x, y)); };
    const QPointF centre = pointAt(0.5, 0.5);
    Patch patch;
    patch.visible =
        centre.x() >= 0 && centre.y() >= 0 && centre.x() <= image().width() && centre.y() <= image().height();
    if (!patch.visible)
        return patch;

    const double pixels = std::min(QLineF(pointAt(0, 0.5), pointAt(1, 0.5)).length(),
                                   QLineF(pointAt(0.5, 0), pointAt(0.5, 1)).length());
    int index = 0;
    while (index + 1 < levelCount() && pixels / (2 << index) >= patchPixels)
        ++index;

    constexpr int rim = Patch::side / 4;
    constexpr int middleSamples = (Patch::side - 2 * rim) * (Patch::side - 2 * rim);
    for (int y = 0; y < Patch::side; ++y)
        for (int x = 0; x < Patch::side; ++x) {
            const QPointF point = pointAt((x + 0.5) / Patch::side, (y + 0.5) / Patch::side);
            const Colour colour = colourAt(level(index), point / (1 << index));
            patch.samples[y * Patch::side + x] = colour;
            if (std::min(x, y) >= rim && std::max(x, y) < Patch::side - rim)
                patch.middle = patch.middle + colour * (1.0F / middleSamples);
        }
    return patch;
}

} // namespace sokoscope::pictures
