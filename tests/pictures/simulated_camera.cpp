#include "pictures/drawn_pictures.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace sokoscope::test {

namespace {

/// Where the window's corners come to lie: tilted, slanted, and all within the photo.
QPolygonF viewOf(Random& random, QSizeF window, QSizeF photo, double harshness) {
    const auto shake = [&random](double most) { return randomBetween(random, -most, most); };
    for (;;) {
        const QSizeF size = window.scaled(photo * randomBetween(random, 0.55, 0.9), Qt::KeepAspectRatio);
        const QPointF offCentre{shake(0.1 * photo.width()), shake(0.1 * photo.height())};
        QPolygonF corners(QRectF(QPointF(size.width(), size.height()) / -2, size));
        corners.removeLast();
        corners = QTransform().rotate(shake(12 * harshness)).map(corners);
        const double slant = 0.07 * harshness * size.height();
        for (QPointF& corner : corners)
            corner += QRectF({}, photo).center() + offCentre + QPointF{shake(slant), shake(slant)};
        if (QRectF({}, photo).contains(corners.boundingRect()))
            return corners;
    }
}

QImage blurred(const QImage& image, double pixels) {
    const auto scaled = [](const QImage& from, QSize size) {
        return from.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    return pixels > 1 ? scaled(scaled(image, image.size() / pixels), image.size()) : image;
}

/// Dark corners, a colour cast, haze, a spot of glare, and noise.
void expose(Random& random, QImage& photo, const QRectF& board, double harshness) {
    const double falloff = randomBetween(random, 0, 4);
    const double haze = randomBetween(random, 0, 14 * harshness);
    const double glare = randomBetween(random, 0, 40 * harshness);
    const double noise = randomBetween(random, 1, 16 * harshness);
    const QPointF glareAt{randomBetween(random, -1, 1), randomBetween(random, -1, 1)};
    std::array<double, 3> gains{};
    for (double& gain : gains)
        gain = 0.95 + randomBetween(random, -0.15, 0.15) * harshness;
    for (int y = 0; y < photo.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(photo.scanLine(y));
        for (int x = 0; x < photo.width(); ++x) {
            const QPointF at(2 * (x - board.center().x()) / board.width(),
                             2 * (y - board.center().y()) / board.height());
            const double light = 1 / (1 + falloff * QPointF::dotProduct(at, at) / 2);
            const double stray = haze + glare / (1 + 20 * QPointF::dotProduct(at - glareAt, at - glareAt));
            std::array parts{qRed(row[x]), qGreen(row[x]), qBlue(row[x])};
            std::uint64_t bits = random.next();
            for (std::size_t part = 0; part < parts.size(); ++part, bits >>= 16) {
                const double grain = noise * (int(bits & 255) - int(bits >> 8 & 255)) / 128;
                parts[part] = std::clamp(int(parts[part] * light * gains[part] + stray + grain), 0, 255);
            }
            row[x] = qRgb(parts[0], parts[1], parts[2]);
        }
    }
}

} // namespace

QImage simulatePhoto(Random& random, const QImage& window, QSize size, double harshness) {
    const QPolygonF view = viewOf(random, window.size(), size, harshness);
    QTransform toView;
    QTransform::squareToQuad(view, toView);
    QImage photo = drawDesktop(random, size);
    {
        QPainter painter(&photo);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(QTransform::fromScale(1.0 / window.width(), 1.0 / window.height()) * toView);
        painter.drawImage(0, 0, window);
    }
    const double cellPixels = view.boundingRect().height() / maxWidth;
    photo = blurred(photo, randomBetween(random, 0, 0.18 * harshness) * cellPixels);
    expose(random, photo, view.boundingRect(), harshness);
    return photo;
}

} // namespace sokoscope::test
