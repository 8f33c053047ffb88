#pragma once

#include "formats/pictures/floor_regions.h"
#include "rules/geometry.h"

#include <QTransform>

#include <optional>
#include <vector>

namespace sokoscope::pictures {

// A lattice is an endless grid of cells. It is given as the transform from the picture's pixels to its
// coordinates, in which every edge of the floor lies on a whole number.

/// The most cells that floor can span.
inline constexpr int longestFloor = maxWidth - 2;
inline constexpr int widestFloor = maxHeight - 2;

/// Rough lattices for the region's edge, the most likely first. None if it is not made of squares.
std::vector<QTransform> guessLattices(const FloorRegion& region, double smallestCellPixels);

struct FittedLattice {
    QTransform pixelsToCells;
    QRect floor; ///< The cells that the first region spans.
};

/// Fits a guess closely to its region, and then to the other regions round it. Empty if it does not fit.
std::optional<FittedLattice> fitLattice(const QTransform& guess, const FloorRegion& first,
                                        const std::vector<FloorRegion>& all);

/// Fits it once more, to all the floor within those cells and to nothing else.
QTransform refitLattice(const QTransform& pixelsToCells, const QRect& cells,
                        const std::vector<FloorRegion>& all);

/// In cells.
struct EdgeLengths {
    double all = 0;
    double onLattice = 0;

    /// Above 0.9 for the right lattice, unless the lens bends lines.
    double share() const { return all > 0 ? onLattice / all : 0; }
};

EdgeLengths edgesWithin(const QTransform& pixelsToCells, const QRectF& cells,
                        const std::vector<FloorRegion>& all);

} // namespace sokoscope::pictures
