#include "formats/pictures/lattice.h"

#include "formats/pictures/colours.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sokoscope::pictures {

namespace {

/// A point further than this from its line, in cells, is of something else: a bomb, the car, or noise.
constexpr double farFromLine = 0.3;
constexpr double nearToLine = 0.12;
constexpr double fewestNearShare = 0.6;

/// In cells. One box in a corner gives 2.
constexpr double shortestInnerEdges = 1.5;
constexpr double fewestInnerOnLattice = 0.5;

using Regions = std::vector<const FloorRegion*>;

/// The eight numbers of a small change of perspective, and how far blur has moved the edges into the floor.
constexpr int unknowns = 9;
using Terms = std::array<double, unknowns>;

/// Weighted linear least squares.
class LeastSquares {
public:
    void add(const Terms& terms, double value, double weight) {
        for (int row = 0; row < unknowns; ++row) {
            const double weighted = weight * terms[row];
            for (int column = 0; column < unknowns; ++column)
                m_matrix[row][column] += weighted * terms[column];
            m_values[row] += weighted * value;
        }
        m_weight += weight;
    }

    /// Each unknown is drawn a little towards 0, which settles those that a small region leaves open.
    Terms solve() {
        constexpr double pull = 0.003;
        for (int i = 0; i < unknowns; ++i)
            m_matrix[i][i] += pull * (m_weight + 1);
        // The matrix is positive definite, so no pivot is 0.
        for (int pivot = 0; pivot < unknowns; ++pivot)
            for (int row = 0; row < unknowns; ++row) {
                const double factor = row == pivot ? 0 : m_matrix[row][pivot] / m_matrix[pivot][pivot];
                for (int column = pivot; column < unknowns; ++column)
                    m_matrix[row][column] -= factor * m_matrix[pivot][column];
                m_values[row] -= factor * m_values[pivot];
            }
        for (int i = 0; i < unknowns; ++i)
            m_values[i] /= m_matrix[i][i];
        return m_values;
    }

private:
    std::array<Terms, unknowns> m_matrix{};
    Terms m_values{};
    double m_weight = 0;
};

/// An edge point in the lattice's coordinates.
struct LatticePoint {
    QPointF at;
    bool upright; ///< Its edge runs between two columns, not two rows.
    double side;  ///< 1 if the floor is on the side of the higher coordinate, else -1.
    double cellsPerPixel;

    double place() const { return upright ? at.x() : at.y(); }
};

/// Empty where the edge is slanted, as at a corner or on a bomb.
std::optional<LatticePoint> inLattice(const EdgePoint& point, const QTransform& pixelsToCells) {
    constexpr double steepestSlant = 0.6;
    const QPointF at = pixelsToCells.map(point.at);
    const QPointF inward = pixelsToCells.map(point.at + point.inward) - at;
    const bool upright = std::abs(inward.x()) > std::abs(inward.y());
    const double across = upright ? inward.x() : inward.y();
    if (!std::isfinite(inward.manhattanLength()) ||
        std::abs(upright ? inward.y() : inward.x()) > steepestSlant * std::abs(across))
        return std::nullopt;
    return LatticePoint{at, upright, across > 0 ? 1.0 : -1.0, std::abs(across)};
}

template <class Filter>
EdgeLengths measure(const Regions& regions, const QTransform& pixelsToCells, Filter counts) {
    // For each point, how much edge it stands for, and how far it lies inside the floor from its line.
    std::vector<double> lengths;
    std::vector<float> insets;
    for (const FloorRegion* region : regions)
        for (const EdgePoint& edgePoint : region->edge)
            if (const std::optional<LatticePoint> point = inLattice(edgePoint, pixelsToCells);
                point && counts(*point)) {
                lengths.push_back(region->pointSpacing * point->cellsPerPixel);
                insets.push_back(float(point->side * (point->place() - std::round(point->place()))));
            }
    constexpr float deepestInset = 0.15F;
    const float usualInset = std::clamp(medianOf(insets), -deepestInset, deepestInset);
    EdgeLengths edges;
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        edges.all += lengths[i];
        edges.onLattice += std::abs(insets[i] - usualInset) < nearToLine ? lengths[i] : 0;
    }
    return edges;
}

struct Fit {
    QTransform pixelsToCells;
    double inset = 0;     ///< In cells.
    double nearShare = 0; ///< Of the edge points, those that lay on a line before the last step.
};

/// Draws each edge point towards its nearest line of the lattice.
void improve(Fit& fit, const Regions& regions) {
    LeastSquares equations;
    int counted = 0;
    int onLine = 0;
    for (const FloorRegion* region : regions)
        for (const EdgePoint& edgePoint : region->edge) {
            const std::optional<LatticePoint> point = inLattice(edgePoint, fit.pixelsToCells);
            if (!point)
                continue;
            const auto [at, upright, side, cellsPerPixel] = *point;
            const double place = point->place();
            const double line = std::round(place - side * fit.inset);
            const double miss = std::abs(place - side * fit.inset - line);
            ++counted;
            onLine += miss < nearToLine;
            if (miss < farFromLine) {
                Terms terms{0, 0, 0, 0, 0, 0, -place * at.x(), -place * at.y(), -side};
                std::ranges::copy(std::array{at.x(), at.y(), 1.0}, terms.begin() + (upright ? 0 : 3));
                const double closeness = 1 - miss * miss / (farFromLine * farFromLine);
                equations.add(terms, line - place, closeness * closeness);
            }
        }
    const Terms change = equations.solve();
    fit.pixelsToCells *= QTransform(1 + change[0], change[3], change[6], change[1], 1 + change[4], change[7],
                                    change[2], change[5], 1);
    fit.inset = change[8];
    fit.nearShare = double(onLine) / std::max(counted, 1);
}

void settle(Fit& fit, const Regions& regions, int steps) {
    for (int step = 0; step < steps; ++step)
        improve(fit, regions);
}

/// The cells that a region spans, but for a few stray points. Empty if it reaches far beyond any board.
QRect spanOf(const FloorRegion& region, const QTransform& pixelsToCells) {
    constexpr double overhang = 0.4;
    constexpr double farthest = 4 * longestFloor;
    std::vector<double> xs;
    std::vector<double> ys;
    for (const EdgePoint& point : region.edge) {
        const QPointF at = pixelsToCells.map(point.at);
        if (!std::isfinite(at.manhattanLength()) || at.manhattanLength() > farthest)
            return {};
        xs.push_back(at.x());
        ys.push_back(at.y());
    }
    const auto range = [strays = std::ssize(xs) / 200](std::vector<double>& places) {
        std::ranges::nth_element(places, places.begin() + strays);
        const int first = int(std::floor(places[strays] + overhang));
        std::ranges::nth_element(places, places.end() - 1 - strays);
        return std::pair(first, int(std::floor(places[places.size() - 1 - strays] - overhang)));
    };
    const auto [left, right] = range(xs);
    const auto [top, bottom] = range(ys);
    return {QPoint(left, top), QPoint(right, bottom)};
}

bool fitsOnBoard(const QRect& cells) {
    return std::max(cells.width(), cells.height()) <= longestFloor &&
           std::min(cells.width(), cells.height()) <= widestFloor;
}

/// Any lattice fits a plain rectangle, and a desktop is full of them. Only the edges within it tell.
bool hasInnerEdges(const FloorRegion& region, const QTransform& pixelsToCells, const QRectF& span) {
    const QRectF inner = span.adjusted(0.5, 0.5, -0.5, -0.5);
    const EdgeLengths edges = measure({&region}, pixelsToCells, [&inner](const LatticePoint& point) {
        return point.upright ? point.at.x() > inner.left() && point.at.x() < inner.right()
                             : point.at.y() > inner.top() && point.at.y() < inner.bottom();
    });
    return edges.onLattice >= shortestInnerEdges && edges.share() >= fewestInnerOnLattice;
}

} // namespace

std::optional<FittedLattice> fitLattice(const QTransform& guess, const FloorRegion& first,
                                        const std::vector<FloorRegion>& all) {
    // 1. The region itself.
    Fit fit{guess};
    Regions taken{&first};
    settle(fit, taken, 5);
    const QRect floor = spanOf(first, fit.pixelsToCells);
    if (fit.nearShare < fewestNearShare || floor.isEmpty() || !fitsOnBoard(floor))
        return std::nullopt;
    const bool wholeRoom = floor.width() * floor.height() == longestFloor * widestFloor;
    if (!wholeRoom && !hasInnerEdges(first, fit.pixelsToCells, floor))
        return std::nullopt;

    // 2. Other regions, from near to far, because a lattice is exact only near where it was fitted. Two cells
    //    is the way across one wall.
    constexpr int reach = 2;
    for (QRect spanned = floor;;) {
        const QRect around = spanned.adjusted(-reach, -reach, reach, reach);
        const std::size_t before = taken.size();
        for (const FloorRegion& region : all) {
            if (std::ranges::count(taken, &region) > 0)
                continue;
            const QRect span = spanOf(region, fit.pixelsToCells);
            if (!span.isEmpty() && span.intersects(around) && fitsOnBoard(span | spanned)) {
                taken.push_back(&region);
                spanned |= span;
            }
        }
        if (taken.size() == before)
            return FittedLattice{fit.pixelsToCells, floor};
        settle(fit, taken, 2);
    }
}

QTransform refitLattice(const QTransform& pixelsToCells, const QRect& cells,
                        const std::vector<FloorRegion>& all) {
    Regions inside;
    for (const FloorRegion& region : all)
        if (const QRect span = spanOf(region, pixelsToCells); !span.isEmpty() && cells.contains(span))
            inside.push_back(&region);
    Fit fit{pixelsToCells};
    settle(fit, inside, 3);
    return fit.pixelsToCells;
}

EdgeLengths edgesWithin(const QTransform& pixelsToCells, const QRectF& cells,
                        const std::vector<FloorRegion>& all) {
    Regions regions;
    for (const FloorRegion& region : all)
        regions.push_back(&region);
    return measure(regions, pixelsToCells,
                   [&cells](const LatticePoint& point) { return cells.contains(point.at); });
}

} // namespace sokoscope::pictures
