#pragma once

#include "rules/geometry.h"

#include <cmath>
#include <span>
#include <vector>

namespace sokoscope {

/// A place on the board, or a way between two, in cells. The centre of cell (3, 4) is (3, 4).
struct Point {
    double x = 0;
    double y = 0;

    static Point of(Cell cell) { return {static_cast<double>(cell.x()), static_cast<double>(cell.y())}; }

    /// One cell that way.
    static Point of(Direction direction) { return of(Cell(1, 1) + direction) - of(Cell(1, 1)); }

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }

    Point operator-(Point other) const { return {x - other.x, y - other.y}; }

    Point operator*(double factor) const { return {x * factor, y * factor}; }

    double dot(Point other) const { return x * other.x + y * other.y; }

    double length() const { return std::sqrt(dot(*this)); }

    bool operator==(const Point&) const = default;
};

/// The cell that holds the point, or else the nearest that any board can have.
Cell nearestCell(Point point);

/// A straight line between two different points.
struct Stretch {
    Stretch(Point start, Point end)
        : from(start), length((end - start).length()), way((end - start) * (1 / length)) {}

    /// How far the point is past the start, along the line.
    double along(Point point) const { return (point - from).dot(way); }

    /// How far it is to the right of the line, as the car drives; negative on the left.
    double across(Point point) const { return (point - from).dot(rightHand()); }

    double distanceTo(Point point) const;

    Point end() const { return from + way * length; }

    Point rightHand() const { return {-way.y, way.x}; }

    Point from;
    double length;
    Point way; ///< Of length 1.
};

/// Where a real car was.
struct Pose {
    double seconds = 0;
    Point at;
    double yaw = 0; ///< In degrees, anticlockwise on the board, from wherever the car counts them.
};

/// In the order of their time.
using Poses = std::span<const Pose>;

/// The first pose at or after that time, or else the last. There must be one.
int poseIndexAt(Poses poses, double seconds);

/// Between the two poses around that time. There must be one.
Pose poseAt(Poses poses, double seconds);

} // namespace sokoscope
