#pragma once

#include "formats/pictures/colours.h"

#include <QImage>
#include <QTransform>

#include <array>
#include <vector>

namespace sokoscope::pictures {

constexpr qint64 pixelsIn(QSize size) {
    return qint64(size.width()) * size.height();
}

/// One cell of the board, cut out of the picture and straightened.
struct Patch {
    static constexpr int side = 12;
    static constexpr int size = side * side;

    std::array<Colour, size> samples; ///< In reading order.
    Colour middle;                    ///< The mean of the middle, which blur and a small misfit do not reach.
    bool visible = false;             ///< Its centre is in the picture.
};

/// A decoded picture at its own size and at every half of that. All points are in the pixels of `image()`.
class Picture {
public:
    /// `image` must not be null.
    explicit Picture(QImage image);

    /// A picture with more pixels than a 4K screen is halved until it has fewer.
    static QSize keptSize(QSize size);

    const QImage& image() const { return m_levels.front(); }

    /// Level 0 is `image()`, and each further one has half the width.
    const QImage& level(int index) const { return m_levels[index]; }

    int levelCount() const { return int(m_levels.size()); }

    Patch patch(const QTransform& cellsToPixels, QPoint cell) const;

private:
    std::vector<QImage> m_levels;
};

} // namespace sokoscope::pictures
