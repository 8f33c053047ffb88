#pragma once

#include "formats/pictures/picture.h"

#include <array>
#include <vector>

namespace sokoscope::pictures {

/// What the walls look like in one picture. It is learnt from the picture, so no texture is built in.
class WallLook {
public:
    /// Most of them must be walls.
    explicit WallLook(const std::vector<const Patch*>& walls);

    /// How alike the walls are, from 0 to 1. The organisers' window draws each with the same tile.
    float sameness() const { return m_sameness; }

    bool repeats() const;

    /// From 0 to 1. It goes by light and shade alone, and not by colour.
    float likeness(const Patch& patch) const;

    /// Points to the lighter side of the tile. Its length is how much lighter, as a share of the mean.
    QPointF lightSide() const;

private:
    /// A patch's rim is left out, since its neighbours bleed into it.
    static constexpr int side = Patch::side - 2;
    using Pattern = std::array<float, side * side>;

    struct Shading {
        float brightness = 0;
        float contrast = 0; ///< As a share of the brightness.
        Pattern pattern{};  ///< With mean 0 and length 1.
    };

    static Shading shadingOf(const Patch& patch);

    /// How much of the pattern the means of its rows and columns explain, from 0 to 1.
    static float stripedShare(const Pattern& pattern);

    Shading m_usual;
    float m_sameness = 0;
};

} // namespace sokoscope::pictures
