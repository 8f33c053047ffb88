#pragma once

#include "formats/pictures/picture.h"
#include "rules/geometry.h"

#include <optional>
#include <vector>

namespace sokoscope::pictures {

/// The paint of every sample of the straightened board, `Patch::side` to a cell each way.
class PaintedBoard {
public:
    static constexpr int width = maxWidth * Patch::side;
    static constexpr int height = maxHeight * Patch::side;

    PaintMatch& at(int x, int y) { return m_samples[y * width + x]; }

    const PaintMatch& at(int x, int y) const { return m_samples[y * width + x]; }

private:
    std::vector<PaintMatch> m_samples = std::vector<PaintMatch>(width * height);
};

/// The car's square, in cells. It follows a real car, so it may stand anywhere.
struct CarSpot {
    QPointF centre;
    QPointF towardsCyan; ///< From the middle of its green half to that of its cyan half.
};

std::optional<CarSpot> findCar(const PaintedBoard& board);

} // namespace sokoscope::pictures
