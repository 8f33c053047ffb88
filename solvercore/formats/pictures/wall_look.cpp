#include "formats/pictures/wall_look.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace sokoscope::pictures {

namespace {

/// Less contrast than this is no texture.
constexpr float flatContrast = 0.02F;
constexpr float repeatingSameness = 0.5F;

/// A shadow and lines of text also look the same in every cell, but they are only stripes.
constexpr float mostStripedShare = 0.96F;

float dotOf(std::span<const float> a, std::span<const float> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

/// Scales it to length 1, and returns the length that it had.
float normalise(std::span<float> values) {
    const float length = std::sqrt(dotOf(values, values));
    for (float& value : values)
        value /= length + 1e-3F;
    return length;
}

/// 1 if they are equal, and less the more times larger one is.
float ratioOf(float a, float b) {
    return std::min(a, b) / std::max(a, b);
}

} // namespace

WallLook::Shading WallLook::shadingOf(const Patch& patch) {
    Shading shading;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const Colour& colour = patch.samples[(y + 1) * Patch::side + x + 1];
            shading.pattern[y * side + x] = colour.brightness();
            shading.brightness += colour.brightness() / (side * side);
        }
    for (float& value : shading.pattern)
        value -= shading.brightness;
    shading.brightness += darkLevel;
    shading.contrast = normalise(shading.pattern) / side / shading.brightness;
    return shading;
}

WallLook::WallLook(const std::vector<const Patch*>& walls) {
    std::vector<Shading> shadings;
    std::vector<float> brightnesses;
    std::vector<float> contrasts;
    for (const Patch* wall : walls) {
        const Shading& shading = shadings.emplace_back(shadingOf(*wall));
        brightnesses.push_back(shading.brightness);
        contrasts.push_back(shading.contrast);
        std::ranges::transform(m_usual.pattern, shading.pattern, m_usual.pattern.begin(), std::plus());
    }
    m_usual.brightness = medianOf(brightnesses);
    m_usual.contrast = medianOf(contrasts);

    // Each wall is compared with the sum of the others, or a few random ones would seem alike.
    std::vector<float> matches;
    for (const Shading& shading : shadings) {
        Pattern others;
        std::ranges::transform(m_usual.pattern, shading.pattern, others.begin(), std::minus());
        normalise(others);
        matches.push_back(dotOf(others, shading.pattern));
    }
    normalise(m_usual.pattern);
    if (m_usual.contrast > flatContrast && stripedShare(m_usual.pattern) < mostStripedShare)
        m_sameness = std::max(medianOf(matches), 0.0F);
}

float WallLook::stripedShare(const Pattern& pattern) {
    std::array<float, side> rows{};
    std::array<float, side> columns{};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            rows[y] += pattern[y * side + x];
            columns[x] += pattern[y * side + x];
        }
    return (dotOf(rows, rows) + dotOf(columns, columns)) / side;
}

bool WallLook::repeats() const {
    return m_sameness > repeatingSameness;
}

float WallLook::likeness(const Patch& patch) const {
    const Shading shading = shadingOf(patch);
    if (!repeats())
        return ratioOf(shading.contrast + flatContrast, m_usual.contrast + flatContrast) *
               std::sqrt(ratioOf(shading.brightness, m_usual.brightness));
    // A smooth shadow can match the pattern in part, but has far less contrast.
    return std::clamp(dotOf(shading.pattern, m_usual.pattern) / m_sameness, 0.0F, 1.0F) *
           std::min(2 * shading.contrast / m_usual.contrast, 1.0F);
}

QPointF WallLook::lightSide() const {
    if (!repeats())
        return {};
    constexpr int strip = side / 3;
    const auto sideOf = [](int place) { return (place >= side - strip) - (place < strip); };
    QPointF sum;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            sum += QPointF(sideOf(x), sideOf(y)) * m_usual.pattern[y * side + x];
    return sum * m_usual.contrast * m_sameness / strip;
}

} // namespace sokoscope::pictures
