#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sokoscope::pictures {

/// Each part runs from 0 to 255.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;

    Colour operator+(const Colour& other) const {
        return {red + other.red, green + other.green, blue + other.blue};
    }

    Colour operator*(float factor) const { return {red * factor, green * factor, blue * factor}; }

    float brightness() const { return (red + green + blue) / 3; }

    float strongest() const { return std::max({red, green, blue}); }
};

/// Added to what a colour is divided by, so that noise in the dark does not count as colour.
inline constexpr int darkLevel = 10;

/// About 0.8 for the floor however it is lit, and 0.1 or less for all else on the board.
inline float bluenessOf(const Colour& colour) {
    return (colour.blue - std::max(colour.red, colour.green)) / (colour.blue + darkLevel);
}

/// The paints of the organisers' window: wall, floor, exit, bomb, box, and the car's two halves.
enum class Paint : std::uint8_t { Grey, Blue, Magenta, Red, Yellow, Green, Cyan };

inline constexpr int paintCount = 7;

struct PaintMatch {
    Paint paint = Paint::Grey;
    bool clear = false; ///< It is not close to another paint.
};

/// Tells the paints apart in one picture, whatever its colour cast and however pale it is.
class Palette {
public:
    /// Most of `walls` must be walls. Among `others`, the blue ones are taken for floor.
    Palette(const std::vector<Colour>& walls, const std::vector<Colour>& others);

    PaintMatch match(const Colour& colour) const;

    /// 1 for the walls' grey, and 0 for any other paint.
    float greyness(const Colour& colour) const;

private:
    Colour balanced(const Colour& colour) const;

    Colour m_gains{1, 1, 1};
    float m_floorHue;
    float m_greyLimit; ///< The saturation at which a colour stops being grey.
};

/// 0 if there are none.
float medianOf(std::vector<float> values);

} // namespace sokoscope::pictures
