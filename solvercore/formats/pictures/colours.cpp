#include "formats/pictures/colours.h"

#include <array>
#include <cmath>

namespace sokoscope::pictures {

namespace {

constexpr float blueHue = 240;
constexpr float widestFloorHueShift = 40;
constexpr float palestFloor = 0.2F;
constexpr float usualFloorSaturation = 0.8F;

/// The limit of grey, as a share of the floor's saturation. It is below half because glare makes paint paler.
constexpr float greyShare = 0.38F;

/// A clear match is this far from the limit of grey, as a share of it, and this near to its paint's hue.
constexpr float clearSaturationGap = 0.3F;
constexpr float clearHueDegrees = 22;

float saturationOf(const Colour& colour) {
    return (colour.strongest() - std::min({colour.red, colour.green, colour.blue})) /
           (colour.strongest() + darkLevel);
}

/// In degrees, from -60 to 300. The colour must not be grey.
float hueOf(const Colour& colour) {
    const float most = colour.strongest();
    const float range = most - std::min({colour.red, colour.green, colour.blue});
    if (most == colour.red)
        return 60 * (colour.green - colour.blue) / range;
    if (most == colour.green)
        return 120 + 60 * (colour.blue - colour.red) / range;
    return 240 + 60 * (colour.red - colour.green) / range;
}

float degreesApart(float a, float b) {
    const float apart = std::abs(a - b);
    return std::min(apart, std::abs(360 - apart));
}

} // namespace

float medianOf(std::vector<float> values) {
    if (values.empty())
        return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

Palette::Palette(const std::vector<Colour>& walls, const std::vector<Colour>& others) {
    // 1. The walls are grey, so their colour is the cast. It is limited, in case they are no walls.
    constexpr float strongestCast = 1.6F;
    for (const auto part : {&Colour::red, &Colour::green, &Colour::blue}) {
        std::vector<float> gains;
        gains.reserve(walls.size());
        for (const Colour& wall : walls)
            gains.push_back((wall.brightness() + 1) / (wall.*part + 1));
        if (!gains.empty())
            m_gains.*part = std::clamp(medianOf(gains), 1 / strongestCast, strongestCast);
    }

    // 2. The floor shows how pale the paints are, and what the camera makes of blue.
    std::vector<float> hues;
    std::vector<float> saturations;
    for (const Colour& other : others) {
        const Colour colour = balanced(other);
        if (saturationOf(colour) > palestFloor &&
            degreesApart(hueOf(colour), blueHue) < widestFloorHueShift) {
            hues.push_back(hueOf(colour));
            saturations.push_back(saturationOf(colour));
        }
    }
    m_floorHue = hues.empty() ? blueHue : medianOf(hues);
    m_greyLimit = greyShare * (hues.empty() ? usualFloorSaturation : medianOf(saturations));
}

Colour Palette::balanced(const Colour& colour) const {
    Colour result{colour.red * m_gains.red, colour.green * m_gains.green, colour.blue * m_gains.blue};
    // A part that the camera has clipped was stronger than it shows.
    constexpr float clipped = 243;
    const float strongest = result.strongest();
    for (const auto part : {&Colour::red, &Colour::green, &Colour::blue})
        if (colour.*part > clipped)
            result.*part = strongest;
    return result;
}

PaintMatch Palette::match(const Colour& colour) const {
    const Colour seen = balanced(colour);
    const float vividness = saturationOf(seen) / m_greyLimit;
    const bool clear = std::abs(vividness - 1) > clearSaturationGap;
    if (vividness < 1)
        return {Paint::Grey, clear};

    // In the order of Paint, from Blue on.
    std::array<float, paintCount - 1> apart{m_floorHue, 300, 0, 60, 120, 180};
    const float seenHue = hueOf(seen);
    for (float& hue : apart)
        hue = degreesApart(hue, seenHue);
    const auto nearest = std::ranges::min_element(apart);
    return {Paint(1 + (nearest - apart.begin())), clear && *nearest < clearHueDegrees};
}

float Palette::greyness(const Colour& colour) const {
    return std::clamp(2 - 2 * saturationOf(balanced(colour)) / m_greyLimit, 0.0F, 1.0F);
}

} // namespace sokoscope::pictures
