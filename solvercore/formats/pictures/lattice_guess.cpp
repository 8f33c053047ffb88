#include "formats/pictures/lattice.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace sokoscope::pictures {

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr std::size_t fewestFamilyPoints = 8;
constexpr std::size_t mostGuesses = 6;

/// How well the edges must keep to an even spacing, from 0 to 1.
constexpr double weakestSpacing = 0.45;

/// How much longer than wide a slanted view can make a cell, and what that costs a guess.
constexpr double longestCell = 1.7;
constexpr double oblongCost = 0.4;

/// A point of an edge, with the region's centre at 0 and its rim at about 1.
struct FamilyPoint {
    QPointF at;
    bool rising; ///< The floor is on the side of the higher coordinate.
};

using Family = std::vector<FamilyPoint>;

QPointF unitAt(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// Lines that are parallel on the screen, and so meet in one point in a photo.
struct Fan {
    double angle = 0;  ///< Of the normal of the line through the centre.
    double spread = 0; ///< 0 for parallel lines; else one over the distance to where they meet.
};

/// How closely the points gather on a few lines of the fan, when lines are `binWidth` wide.
double sharpness(const Family& family, Fan fan, double binWidth) {
    constexpr double reach = 3;
    const QPointF normal = unitAt(fan.angle);
    std::vector<float> bins(std::size_t(2 * reach / binWidth) + 2);
    for (const FamilyPoint& point : family) {
        const double across = point.at.x() * normal.x() + point.at.y() * normal.y();
        const double along = point.at.y() * normal.x() - point.at.x() * normal.y();
        const double line = across / (1 + fan.spread * along);
        if (std::abs(line) < reach) {
            const double place = (line + reach) / binWidth;
            const auto bin = std::size_t(place);
            bins[bin] += float(double(bin) + 1 - place);
            bins[bin + 1] += float(place - double(bin));
        }
    }
    // Neighbouring bins count together, so that it matters little where a line falls within its bin.
    double sum = 0;
    for (std::size_t bin = 0; bin + 1 < bins.size(); ++bin)
        sum += bins[bin] * (bins[bin] + bins[bin + 1]);
    constexpr double spreadCost = 0.15;
    return sum * (1 - spreadCost * std::abs(fan.spread));
}

/// A coarse search of all likely fans, and then finer ones round the best.
Fan sharpestFan(const Family& family, double angle, double pixel) {
    constexpr int rounds = 4;
    Fan best{angle, 0};
    double step = 0.06;
    for (int round = 0; round < rounds; ++round, step /= 2) {
        const int angleSteps = round == 0 ? 7 : 2;
        const int spreadSteps = round == 0 ? 5 : 2;
        const Fan centre = best;
        double sharpest = 0;
        for (int a = -angleSteps; a <= angleSteps; ++a)
            for (int s = -spreadSteps; s <= spreadSteps; ++s) {
                const Fan fan{centre.angle + a * step, centre.spread + s * step};
                if (const double value = sharpness(family, fan, std::max(0.7 * step, pixel));
                    value > sharpest) {
                    sharpest = value;
                    best = fan;
                }
            }
    }
    return best;
}

/// Makes the lines of both fans parallel to the axes, by sending the two points where they meet to infinity.
QTransform straightening(Fan first, Fan second) {
    const QPointF a = unitAt(first.angle);
    const QPointF b = unitAt(second.angle);
    const double cross = a.x() * b.y() - a.y() * b.x();
    const QPointF horizon = (b * first.spread - a * second.spread) / cross;
    return {a.x(), b.x(), horizon.x(), a.y(), b.y(), horizon.y(), 0, 0, 1};
}

/// Lines at an even distance: a coordinate `c` is on one if `c * perUnit - offset` is whole.
struct Spacing {
    double perUnit = 0;
    double offset = 0;
    double strength = 0;
};

/// The peaks of the Fourier transform of the points' places along one axis.
std::vector<Spacing> spacingsOf(const Family& family, const QTransform& straighten, Qt::Orientation axis) {
    std::vector<double> places;
    for (const FamilyPoint& point : family) {
        const QPointF straight = straighten.map(point.at);
        places.push_back(axis == Qt::Horizontal ? straight.x() : straight.y());
    }
    const auto [low, high] = std::ranges::minmax(places);
    if (!std::isfinite(high - low) || high - low < 0.01)
        return {};

    constexpr int stepsPerCell = 12;
    constexpr int steps = (longestFloor + 1) * stepsPerCell;
    const double step = 1 / (high - low) / stepsPerCell;
    std::array<std::array<std::complex<double>, steps>, 2> sums{};
    for (std::size_t i = 0; i < family.size(); ++i) {
        const std::complex<double> turn = std::polar(1.0, fullTurn * step * places[i]);
        std::complex<double> wave = 1;
        for (std::complex<double>& sum : sums[family[i].rising]) {
            sum += wave;
            wave *= turn;
        }
    }

    // Blur moves rising and falling edges opposite ways, so they may be a little out of step.
    constexpr double widestSlip = 0.35;
    std::array<Spacing, steps> all;
    for (int i = 0; i < steps; ++i) {
        const double slip =
            std::clamp(std::arg(sums[0][i] * std::conj(sums[1][i])) / 2, -widestSlip, widestSlip);
        const std::complex<double> sum =
            sums[0][i] * std::polar(1.0, -slip) + sums[1][i] * std::polar(1.0, slip);
        all[i] = {i * step, std::arg(sum) / fullTurn, std::abs(sum) / double(family.size())};
    }
    std::vector<Spacing> peaks;
    for (int i = stepsPerCell / 2; i + 1 < steps; ++i)
        if (all[i].strength > std::max({weakestSpacing, all[i - 1].strength, all[i + 1].strength}))
            peaks.push_back(all[i]);
    return peaks;
}

} // namespace

std::vector<QTransform> guessLattices(const FloorRegion& region, double smallestCellPixels) {
    const QPointF centre = region.bounds.center();
    const double radius = std::max(region.bounds.width(), region.bounds.height()) / 2;

    // 1. Edges run four ways, a quarter turn apart. Four times their angles agree, and give the board's tilt.
    std::complex<double> fourfold;
    for (const EdgePoint& point : region.edge) {
        const std::complex<double> way(point.inward.x(), point.inward.y());
        fourfold += way * way * way * way;
    }
    const std::array angles{std::arg(fourfold) / 4, std::arg(fourfold) / 4 + fullTurn / 4};

    // 2. Split the points into those of upright edges and those of level ones.
    std::array<Family, 2> families;
    const std::array normals{unitAt(angles[0]), unitAt(angles[1])};
    for (const EdgePoint& point : region.edge) {
        const std::array parts{QPointF::dotProduct(point.inward, normals[0]),
                               QPointF::dotProduct(point.inward, normals[1])};
        const int axis = std::abs(parts[1]) > std::abs(parts[0]);
        families[axis].push_back({(point.at - centre) / radius, parts[axis] > 0});
    }
    if (std::min(families[0].size(), families[1].size()) < fewestFamilyPoints)
        return {};

    // 3. Take the perspective out.
    const QTransform straighten = straightening(sharpestFan(families[0], angles[0], 1 / radius),
                                                sharpestFan(families[1], angles[1], 1 / radius));

    // 4. Pair the spacings of the columns with those of the rows that make cells about square.
    const QTransform toStraight = QTransform::fromTranslate(-centre.x(), -centre.y()) *
                                  QTransform::fromScale(1 / radius, 1 / radius) * straighten;
    const std::vector<Spacing> rowSpacings = spacingsOf(families[1], straighten, Qt::Vertical);
    std::vector<std::pair<double, QTransform>> rated;
    for (const Spacing& columns : spacingsOf(families[0], straighten, Qt::Horizontal))
        for (const Spacing& rows : rowSpacings) {
            const double oblong = std::abs(std::log(columns.perUnit / rows.perUnit));
            if (oblong < std::log(longestCell) &&
                radius / std::max(columns.perUnit, rows.perUnit) >= smallestCellPixels)
                rated.emplace_back(columns.strength + rows.strength - oblongCost * oblong,
                                   toStraight * QTransform(columns.perUnit, 0, 0, rows.perUnit,
                                                           -columns.offset, -rows.offset));
        }
    std::ranges::stable_sort(rated, std::greater(), &std::pair<double, QTransform>::first);
    std::vector<QTransform> guesses;
    for (std::size_t i = 0; i < std::min(rated.size(), mostGuesses); ++i)
        guesses.push_back(rated[i].second);
    return guesses;
}

} // namespace sokoscope::pictures
